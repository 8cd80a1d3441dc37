import json
import os
import re
import subprocess
from functools import partial
from pathlib import Path

import kubernetes_validate
import pytest
import yaml

from coinrow.api.settings import ServerSettings
from tests.support.processes import COINROW, ROOT, Process, clean_environment, free_port

KUBERNETES = ROOT / "deploy/kubernetes"
MANIFESTS = [
    manifest
    for file in yaml.safe_load((KUBERNETES / "kustomization.yaml").read_text())["resources"]
    for manifest in yaml.safe_load_all((KUBERNETES / file).read_text())
]


@pytest.mark.parametrize(
    "manifest", MANIFESTS, ids=lambda m: f"{m['kind']}/{m['metadata']['name']}"
)
def test_a_manifest_fits_kubernetes_schema(manifest):
    assert kubernetes_validate.validate(manifest, "1.34", strict=True)


def test_deployments_set_only_real_settings():
    pod = MANIFESTS[0]["spec"]["template"]["spec"]
    assert pod["enableServiceLinks"] is False
    compose = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert compose["coinrow"]["environment"].pop("FORWARDED_ALLOW_IPS") == "*"  # uvicorn's own
    used = {*compose["coinrow"]["environment"], *(v["name"] for v in pod["containers"][0]["env"])}
    assert used <= {f"COINROW_{name.upper()}" for name in ServerSettings.model_fields}
    assert [name for name, each in compose.items() if "ports" in each] == ["proxy"]


def image_commands():
    """The shell lines of the Dockerfile's health check and of its start."""
    health, start = re.findall(r"^ *CMD (.*)", (ROOT / "deploy/Dockerfile").read_text(), re.M)
    return ["sh", "-c", health], json.loads(start)


@pytest.mark.parametrize("variable", ["PORT", "COINROW_PORT"])
@pytest.mark.slow
def test_the_image_s_commands_take_the_host_s_port_and_no_proxy(variable):
    image = Process()
    health, image.command = image_commands()
    image.environment = clean_environment(
        PATH=f"{Path(COINROW).parent}:{os.defpath}",
        http_proxy=f"http://127.0.0.1:{free_port()}",
        no_proxy="",
        **{"PORT": free_port(), variable: image.port},
    )
    check = partial(subprocess.run, health, env=image.environment, capture_output=True)
    with image:
        assert check().returncode == 0
        assert image.stop() == 0
        assert check().returncode == 1


def test_a_plain_start_ignores_port(monkeypatch):
    monkeypatch.setenv("PORT", "9")
    monkeypatch.delenv("COINROW_PORT", raising=False)
    assert ServerSettings().port == 8000
