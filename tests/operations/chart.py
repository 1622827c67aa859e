"""The Helm chart, rendered without a cluster."""

import base64
import json
import os
import re

import yaml
from processes import ROOT, Server, run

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


def secrets_of(objects):
    return {
        each["metadata"]["name"]: {k: base64.b64decode(v) for k, v in each["data"].items()}
        for each in of_kind("Secret", objects)
    }


def pod_of(deployment, secrets, folder, listen="127.0.0.1:0"):
    """Its container, with the secrets' files in the folder, and on loopback."""
    container = container_of(deployment)
    (volume,) = deployment["spec"]["template"]["spec"]["volumes"]
    for source in volume["projected"]["sources"]:
        for item in source["secret"]["items"]:
            if not (file := folder / item["path"]).exists():
                file.write_bytes(secrets[source["secret"]["name"]][item["key"]])
    mounted = container["volumeMounts"][0]["mountPath"]
    flags = [
        re.sub(r"\[::\]:\d+", listen if flag.startswith("--listen") else "127.0.0.1:0", flag)
        for flag in container["args"]
    ]
    return Server(*container["command"], *(flag.replace(mounted, str(folder)) for flag in flags))
