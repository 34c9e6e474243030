"""Replays session.txt on a `gridway` command: `python3 replay.py PATH/TO/gridway`.

`$` gives the arguments, `>` a line of input, `<` a line of output and `?` the exit status. An
answer may have gained keys, and "*" stands for any value. After `!` only the status is checked.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def holds(actual, expected):
    if isinstance(expected, dict):
        return all(key in actual and holds(actual[key], expected[key]) for key in expected)
    if isinstance(expected, list):
        return len(actual) == len(expected) and all(map(holds, actual, expected))
    return expected == "*" or (type(actual), actual) == (type(expected), expected)


def parsed(lines):
    return [json.loads(line) if line.startswith("{") else line for line in lines]


here, command = Path(__file__).parent, Path(sys.argv[1]).resolve()
runs = re.split(r"\n(?=[$!] )", (here / "session.txt").read_text(encoding="utf-8"))
with tempfile.TemporaryDirectory() as folder:
    shutil.copytree(here.parent / "maps", folder, dirs_exist_ok=True)
    for run in runs:
        first, *rest = run.splitlines()
        given, wanted, status = ([line[2:] for line in rest if line[0] == mark] for mark in "><?")
        done = subprocess.run(
            [command, *first.split()[1:]],
            input="".join(line + "\n" for line in given),
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        same = first[0] == "!" or holds(parsed(done.stdout.splitlines()), parsed(wanted))
        if not same or [str(done.returncode)] != status:
            sys.exit(f"{run}\nnow exits with {done.returncode}:\n{done.stdout}{done.stderr}")
print(f"{len(runs)} commands answer as they did")
