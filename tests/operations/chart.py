"""The Helm chart, rendered without a cluster."""

import json
import os

import yaml
from processes import ROOT, run

CHART = ROOT / "deploy/helm"


def manifest(values):
    arguments = ["odds", CHART, "--namespace", "games", "--values", "-"]
    return run("helm", "template", "--kubeconfig", os.devnull, *arguments, input=json.dumps(values))


def render(values):
    return [each for each in yaml.safe_load_all(manifest(values)) if each]


def of_kind(kind, objects):
    return [each for each in objects if each["kind"] == kind]


def container_of(workload):
    (container,) = workload["spec"]["template"]["spec"]["containers"]
    return container
