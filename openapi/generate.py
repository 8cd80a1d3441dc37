"""Write openapi.json from the application."""

import json
from pathlib import Path

from coinrow.api import create_app

schema = json.dumps(create_app().openapi(), indent=2, ensure_ascii=False)
Path(__file__).with_name("openapi.json").write_text(schema + "\n", encoding="utf-8")
