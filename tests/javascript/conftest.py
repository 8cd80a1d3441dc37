import json
import subprocess

import pytest

from tests.javascript.module import MODULE


@pytest.fixture(scope="session")
def javascript(need):
    """Calls a JavaScript function, given as source, on each input. It sees the module's exports."""

    def call_on_each(function, inputs):
        script = f"""
            import {{ readFileSync }} from "node:fs";
            import {{ Game, chanceOfRight, deal, hint, solve }} from "{MODULE.as_uri()}";
            const inputs = JSON.parse(readFileSync(0, "utf8"));
            console.log(JSON.stringify(inputs.map({function})));
        """
        command = [need("node"), "--input-type=module", "--eval", script]
        printed = subprocess.check_output(command, input=json.dumps(inputs), encoding="utf-8")
        return json.loads(printed)

    return call_on_each
