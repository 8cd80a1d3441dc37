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


def variables_of(deployment):
    [container] = deployment["spec"]["template"]["spec"]["containers"]
    return {variable["name"]: variable["value"] for variable in container["env"]}


def test_deployments_set_only_real_settings():
    assert MANIFESTS[0]["spec"]["template"]["spec"]["enableServiceLinks"] is False
    compose = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert compose["coinrow"]["environment"].pop("FORWARDED_ALLOW_IPS") == "*"  # uvicorn's own
    overlay = yaml.safe_load((ROOT / "deploy/example-overlay/kustomization.yaml").read_text())
    patch = yaml.safe_load(overlay["patches"][0]["patch"])
    used = {*compose["coinrow"]["environment"], *variables_of(MANIFESTS[0]), *variables_of(patch)}
    settings = {f"COINROW_{name.upper()}" for name in ServerSettings.model_fields}
    assert used <= settings
    assert [name for name, each in compose.items() if "ports" in each] == ["proxy"]


def test_redis_is_named_only_where_kustomize_renames_it():
    [names] = [each for each in MANIFESTS if each["kind"] == "ConfigMap"]
    services = [each["metadata"]["name"] for each in MANIFESTS if each["kind"] == "Service"]
    assert names["data"]["REDIS_HOST"] in services
    [container] = MANIFESTS[0]["spec"]["template"]["spec"]["containers"]
    assert container["envFrom"] == [{"configMapRef": {"name": names["metadata"]["name"]}}]
    assert "//$(REDIS_HOST):" in variables_of(MANIFESTS[0])["COINROW_REDIS_URL"]
    [rule] = yaml.safe_load((KUBERNETES / "name-references.yaml").read_text())["nameReference"]
    assert rule["fieldSpecs"] == [{"kind": "ConfigMap", "path": "data/REDIS_HOST"}]


def test_the_alert_for_a_replica_goes_by_the_pods_label():
    """Scraping by annotation puts all pods in one job, and gives each series its pod's labels."""
    [(label, value)] = MANIFESTS[0]["spec"]["template"]["metadata"]["labels"].items()
    selector = f'up{{{re.sub("[./]", "_", label)}="{value}"}}'
    assert f"{selector} == 0 or absent({selector})" in (ROOT / "docs/operations.md").read_text()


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
