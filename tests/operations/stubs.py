"""Python's stubs, made as docs/api.md says. Importing this makes them importable."""

import atexit
import shutil
import sys
import tempfile

import grpc
from processes import ROOT, run

STUBS = tempfile.mkdtemp()
atexit.register(shutil.rmtree, STUBS)
run(
    "protoc",
    f"--proto_path={ROOT}/proto",
    f"--python_out={STUBS}",
    f"--grpc_out={STUBS}",
    f"--plugin=protoc-gen-grpc={shutil.which('grpc_python_plugin')}",
    *ROOT.glob("proto/oddswright/v1/*.proto"),
)
sys.path += [STUBS, f"{ROOT}/sdk/examples/python"]


def connect(address):
    """A connection of its own, whose window does not grow to take in what nobody reads."""
    options = {
        "grpc.enable_http_proxy": 0,
        "grpc.use_local_subchannel_pool": 1,
        "grpc.http2.bdp_probe": 0,
        "grpc.lb_policy_name": "round_robin",
    }
    return grpc.insecure_channel(address, list(options.items()))
