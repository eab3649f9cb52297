"""A real Prometheus with the project's own configuration, and the files of deploy/monitoring."""

import contextlib
import json
import subprocess
from pathlib import Path

import httpx
import yaml
from prometheus_client.parser import text_string_to_metric_families

from quizkeep.ops.stack import ports
from scripts.fetch_tools import tool

ROOT = Path(__file__).parents[2]
MONITORING = ROOT / "deploy/monitoring"
ALERTS = [
    rule
    for group in yaml.safe_load((MONITORING / "alerts.yaml").read_text())["groups"]
    for rule in group["rules"]
]
DASHBOARDS = {
    path.name: json.loads(path.read_text()) for path in MONITORING.glob("grafana/dashboards/*.json")
}
_HTTP = httpx.Client(timeout=60, trust_env=False)


def dashboard_queries(datasource_uid):
    return [
        target.get("expr") or target["query"]
        for dashboard in DASHBOARDS.values()
        for panel in dashboard["panels"]
        for target in panel.get("targets", [])
        if target["datasource"]["uid"] == datasource_uid
    ]


class Prometheus:
    def __init__(self, url):
        self.url = url

    def ask(self, path, **parameters):
        """Return the data of an API call, or None while Prometheus is starting."""
        with contextlib.suppress(httpx.ConnectError):
            response = _HTTP.get(f"{self.url}/api/v1/{path}", params=parameters)
            if response.status_code != 503:
                assert response.is_success, f"{parameters}: {response.text}"
                return response.json()["data"]
        return None

    def values(self, query):
        data = self.ask("query", query=query) or {"result": []}
        return [float(each["value"][1]) for each in data["result"] if each["value"][1] != "NaN"]


@contextlib.contextmanager
def scraping(stack, folder):
    """Run a Prometheus with the files that compose.local.yaml mounts. Only its intervals are shortened."""
    config = yaml.safe_load((MONITORING / "prometheus.local.yaml").read_text())
    config["global"] = {"scrape_interval": "1s", "evaluation_interval": "1s"}
    (folder / "prometheus.yaml").write_text(yaml.safe_dump(config))
    (folder / "alerts.yaml").symlink_to(MONITORING / "alerts.yaml")
    (folder / "stack").symlink_to(stack.folder.path / "prometheus")
    with contextlib.ExitStack() as exits:
        address = f"127.0.0.1:{ports.reserve(exits)}"
        flags = [
            "--config.file=prometheus.yaml",
            "--storage.tsdb.path=data",
            f"--web.listen-address={address}",
        ]
        process = exits.enter_context(
            subprocess.Popen([tool("prometheus"), *flags, "--log.level=warn"], cwd=folder)
        )
        exits.callback(process.kill)
        yield Prometheus(f"http://{address}")


def scrape(stack, instance, name, **labels):
    """Return one metric's total, read straight from one replica, or None if it is absent."""
    targets = json.loads((stack.folder.path / "prometheus/targets.json").read_text())
    (address,) = next(each["targets"] for each in targets if each["labels"]["instance"] == instance)
    text = _HTTP.get(f"http://{address}/metrics").text
    values = [
        sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == name and labels.items() <= sample.labels.items()
    ]
    return sum(values) if values else None
