"""The metrics, the dashboard and the alerts, with a real Prometheus."""

import json
import math
import re
import unittest
import urllib.parse

import yaml
from chart import of_kind, render
from processes import ROOT, Process, Server, fetch, oddswright, reserved_port, run, scratch_folder

MONITORING = ROOT / "deploy/monitoring"
ALERTS = yaml.safe_load((MONITORING / "alerts.yaml").read_text())
RULES = [rule for group in ALERTS["groups"] for rule in group["rules"]]
DASHBOARD = json.loads((MONITORING / "dashboard.json").read_text())
MANUAL = (ROOT / "docs/operations.md").read_text()
LOAD = {
    "oddswright-probability": ["baccarat", "odds"],
    "oddswright-simulation": ["pairs", "simulate"],
    "oddswright-roadmap": ["baccarat", "roads", "BBPTPPB"],
}


class Alerts(unittest.TestCase):
    def test_promtool_accepts_the_configuration_and_its_rules(self):
        report = run("promtool", "check", "config", MONITORING / "prometheus.yaml")
        self.assertIn(f"{len(RULES)} rules found", report)

    def test_each_fires_in_a_unit_test_and_is_in_the_runbook(self):
        path = ROOT / "tests/operations/alerts_test.yaml"
        run("promtool", "test", "rules", path)
        tests = yaml.safe_load(path.read_text())["tests"]
        cases = [case for test in tests for case in test["alert_rule_test"]]
        names = {rule["alert"] for rule in RULES}
        self.assertEqual({case["alertname"] for case in cases if "exp_alerts" in case}, names)
        self.assertEqual(set(re.findall(r"^\| `(Oddswright\w+)`", MANUAL, re.M)), names)

    def test_the_chart_carries_the_same_rules_and_dashboard(self):
        objects = render({"monitoring": {"rules": True, "dashboard": True}})
        self.assertEqual(of_kind("PrometheusRule", objects)[0]["spec"], ALERTS)
        (text,) = of_kind("ConfigMap", objects)[0]["data"].values()
        self.assertEqual(json.loads(text), DASHBOARD)


class Scraped(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        enter = cls.enterClassContext
        cls.servers = {program: enter(Server(program)) for program in LOAD}
        config = yaml.safe_load((MONITORING / "prometheus.yaml").read_text())
        config["global"] = {"scrape_interval": "1s"}
        config["rule_files"] = [str(MONITORING / name) for name in config["rule_files"]]
        for job in config["scrape_configs"]:
            target = cls.servers[job["job_name"]].announced["metrics_listen"]
            job["static_configs"] = [{"targets": [target], "labels": {"namespace": "games"}}]
        folder = scratch_folder(enter)
        (folder / "prometheus.yaml").write_text(yaml.safe_dump(config))
        cls.address = f"127.0.0.1:{reserved_port(enter)}"
        flags = ["--config.file=prometheus.yaml", "--storage.tsdb.path=data"]
        flags += [f"--web.listen-address={cls.address}"]
        cls.prometheus = enter(Process("prometheus", *flags, cwd=folder))
        cls.prometheus.wait_until("it has seen each service at work", cls.load_and_look)

    @classmethod
    def load_and_look(cls):
        for program, question in LOAD.items():
            oddswright(*question, "--server", cls.servers[program].address)
        busy = "sum by (job) (rate(oddswright_call_duration_seconds_bucket[10m])) > 0"
        return len(cls.query(busy)) == len(LOAD)

    @classmethod
    def query(cls, expression):
        """The value of each series."""
        url = f"http://{cls.address}/api/v1/query?" + urllib.parse.urlencode({"query": expression})
        return [float(each["value"][1]) for each in json.loads(fetch(url))["data"]["result"]]

    def test_promtool_accepts_each_servers_metrics(self):
        for server in self.servers.values():
            run("promtool", "check", "metrics", input=server.metrics())

    def test_every_query_of_the_dashboard_has_data(self):
        variables = {"$__rate_interval": "10m", "$namespace": "games", "$job": "|".join(LOAD)}
        queries = [t["expr"] for panel in DASHBOARD["panels"] for t in panel.get("targets", [])]
        for variable in DASHBOARD["templating"]["list"]:
            if match := re.fullmatch(r"label_values\((.*), (\w+)\)", variable["query"]):
                queries.append(f"count by ({match[2]}) ({match[1]})")
        self.assertGreater(len(queries), 15)
        for query in queries:
            with self.subTest(query=query):
                values = self.query(re.sub(r"\$\w+", lambda name: variables[name[0]], query))
                self.assertTrue(values and all(map(math.isfinite, values)), values)

    def test_the_alerts_read_series_that_exist_and_are_quiet(self):
        for rule in RULES:
            for series in re.findall(r"(?:oddswright|process)_\w+(?:\{.*?\})?", rule["expr"]):
                self.assertTrue(self.query(series), f"{rule['alert']} reads {series}")
        self.assertEqual(self.query('ALERTS{alertstate="firing"}'), [])

    def test_the_manual_lists_every_metric(self):
        pages = "".join(server.metrics() for server in self.servers.values())
        self.assertEqual(
            set(re.findall(r"`((?:oddswright|process)_\w+)`", MANUAL)),
            set(re.findall(r"^# TYPE (\w+)", pages, re.M)),
        )
