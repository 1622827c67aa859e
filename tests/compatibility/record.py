"""Stores what a new release promises, in a folder that already has its cases.txt and inputs.

Usage, with buf on the PATH: record.py FOLDER_OF_PROGRAMS tests/compatibility/VERSION
"""

import subprocess
import sys
from pathlib import Path

from release import cases, names, output_of

programs, release = (Path(argument).resolve() for argument in sys.argv[1:])
(release / "results").mkdir()
for result, command in cases(release):
    result.write_text(output_of(programs, command, release))
(release / "names.txt").write_text("".join(f"{name}\n" for name in sorted(names(programs))))

protos = Path(__file__).resolve().parents[2] / "proto"
image = release / "api.binpb"
subprocess.run(["buf", "build", protos, "--exclude-source-info", "--output", image], check=True)
