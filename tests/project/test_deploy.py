import httpx2
import kubernetes_validate
import pytest
import yaml

from coinrow import RateLimitedError
from coinrow.api.settings import Settings
from coinrow.client import Client
from tests.support.problems import check_problem
from tests.support.processes import ROOT, Nginx, Service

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
    used = {*compose["coinrow"]["environment"], *(v["name"] for v in pod["containers"][0]["env"])}
    assert used <= {f"COINROW_{name.upper()}" for name in Settings.model_fields}
    assert [name for name, each in compose.items() if "ports" in each] == ["proxy"]


@pytest.fixture
def proxy(need, service):
    need("nginx")
    with Nginx(service) as nginx, httpx2.Client(base_url=nginx.url) as http:
        yield http


@pytest.mark.parametrize("path", ["/metrics", "/metrics?x", "/%6Detrics"])
def test_the_proxy_keeps_metrics_private(proxy, path):
    check_problem(proxy.get(path), 404, "not_found")


def test_the_proxy_passes_bodies_up_to_the_service_s_limit(proxy):
    body = b'{"coins":[2]}'.ljust(4 * 2**20)
    assert proxy.post("/solve", content=body).json()["margin"] == 2
    check_problem(proxy.post("/solve", content=body + b" "), 413, "body_too_large")
    check_problem(proxy.post("/solve", content=iter([body, b" "])), 413, "body_too_large")
    assert proxy.get("/solve", params={"coins": "1 " * 20_000}).json()["winner"] == "draw"


def test_the_proxy_s_rate_limit_is_readable_by_a_browser(need, service):
    need("nginx")
    slow = ("200r/s", "1r/m"), ("burst=400", "burst=2")
    with Nginx(service, edits=slow) as nginx, httpx2.Client(base_url=nginx.url) as http:
        replies = [http.post("/solve", json={"coins": [1]}) for _ in range(4)]
        assert [reply.status_code for reply in replies] == [200, 200, 200, 429]
        check_problem(replies[-1], 429, "rate_limited")
        assert replies[-1].headers["Retry-After"] == "1"
        preflight = {"Origin": "https://game.example", "Access-Control-Request-Method": "POST"}
        assert http.options("/solve", headers=preflight).is_success
        with Client(nginx.url, retries=0) as client, pytest.raises(RateLimitedError):
            client.solve([1])


def test_the_proxy_says_when_no_replica_answers(need):
    need("nginx")
    with Service() as gone, Nginx(gone) as nginx:
        gone.kill()
        check_problem(httpx2.post(f"{nginx.url}/solve", json={"coins": [1]}), 503, "unavailable")
