"""Checks that each folder includes only what docs/architecture.md lets it, and that the tests of
the source stand at the source's paths."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

CORE = "base/ core/math/ core/random/ core/simulation/ core/stats/ hwy/"
MESSAGES = "base/ oddswright/v1/ oddswright/internal/ google/protobuf/"
HANDLER = f"{MESSAGES} core/ services/wire/ services/handler/ services/convert/"
SERVER = f"{HANDLER} services/runtime/ grpc"
PUBLIC = "base/ oddswright/ google/protobuf/"
WEB = "base/ google/protobuf/ core/simulation/thread_pool.h services/handler/guard.h "
WEB += "services/runtime/ services/wire/"

# What each folder, with those below it, may include besides its own files. The longest match holds.
MAY_INCLUDE = {
    "base/": "",
    "core/math/": "base/",
    "core/random/": "base/ hwy/",
    "core/stats/": "base/ core/math/",
    "core/simulation/": CORE,
    "core/baccarat/": CORE,
    "core/bingo/": CORE,
    "core/pricing/": "base/ core/math/ core/stats/",
    "core/pairs/": f"{CORE} core/pricing/",
    "core/tray/": CORE,
    "core/roadmap/": f"{CORE} core/baccarat/",
    "core/risk/": "base/ core/math/ core/baccarat/",
    "core/betting/": f"{CORE} core/baccarat/ core/roadmap/",
    "services/wire/": MESSAGES,
    "services/handler/": f"{MESSAGES} services/wire/",
    "services/convert/": HANDLER,
    "services/probability/": HANDLER,
    "services/roadmap/": HANDLER,
    "services/simulation/": HANDLER,
    "services/runtime/": f"{MESSAGES} core/random/ core/simulation/ services/wire/ "
    "services/handler/ grpc prometheus/ CLI/",
    "services/probability/grpc/": SERVER,
    "services/roadmap/grpc/": SERVER,
    "services/simulation/grpc/": f"{SERVER} services/simulation/",
    "services/server/": "services/",
    "sdk/include/": "oddswright/",
    "sdk/examples/": "oddswright/",
    "sdk/src/client/": f"{PUBLIC} services/wire/ grpc",
    "sdk/src/embedded/": f"{PUBLIC} core/ sdk/src/client/signatures.h services/wire/ "
    "services/handler/ services/simulation/host.h",
    "sdk/src/io/": f"{MESSAGES} oddswright/io/ nlohmann/",
    "sdk/report/": f"{MESSAGES} oddswright/io/",
    "sdk/cli/": f"{PUBLIC} sdk/report/ sdk/src/io/kinds/ CLI/",
    "web/gateway/": f"{WEB} web/gateway/ oddswright/remote.h sdk/src/client/channel.h prometheus/",
    "web/gateway/main.cc": "services/ web/gateway/",
    "web/gateway/http/": WEB,
    "web/gateway/rpc/": f"{WEB} web/gateway/http/ oddswright/ sdk/src/ grpc nlohmann/",
    "web/gateway/jobs/": f"{WEB} web/gateway/http/ web/gateway/rpc/ sdk/src/io/ sdk/report/pages.h",
}

# Ours, and the libraries that belong to a layer. Any other header is open to all.
GOVERNED = re.compile(
    r'^#include ["<]((?:grpc|(?:base|core|services|sdk|web|tests|oddswright|google|prometheus|hwy|'
    r'CLI|nlohmann)/)[^">]*)',
    re.MULTILINE,
)
LAYERS = ("base", "core", "services", "sdk", "web")


def sources(*folders: str) -> list[Path]:
    listed = subprocess.check_output(["git", "ls-files", *folders], text=True).splitlines()
    return [Path(name) for name in listed if name.endswith((".h", ".cc"))]


def faults() -> Iterator[str]:
    for file in sources(*LAYERS):
        folder = max((f for f in MAY_INCLUDE if str(file).startswith(f)), key=len, default=None)
        if folder is None:
            yield f"{file}: its folder has no line in .ci/layers.py"
            continue
        allowed = (folder, *MAY_INCLUDE[folder].split())
        for header in GOVERNED.findall(file.read_text()):
            if not header.startswith(allowed):
                yield f"{file}: {folder} may not include {header}"
    for file in sources(*(f"tests/{layer}" for layer in LAYERS)):
        if not (tested := file.parent.relative_to("tests")).is_dir():
            yield f"{file}: there is no folder {tested} for it to test"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
