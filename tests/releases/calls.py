"""Makes a call that a release's answers.jsonl names, and says what came of it."""

import argparse
import json
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

parser = argparse.ArgumentParser()
parser.add_argument("release", type=Path, help="the release's folder")
parser.add_argument("programs", type=Path, nargs="+", help="sokenban, and all else that a call names")
options = parser.parse_args()

RELEASE = options.release
PROGRAMS = {program.name: program.resolve() for program in options.programs}


def make_call(call, text="", upgrade=None):
    """It runs in a copy of the release's folder, which `upgrade` may edit, with `text` as standard input."""
    name, *arguments = shlex.split(call)
    command = [PROGRAMS.get(word, word) for word in (name, *arguments)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(RELEASE, Path(scratch) / "release")
        if upgrade:
            upgrade(folder)
        done = subprocess.run(command, cwd=folder, input=text, capture_output=True, text=True)
        # An export target is named by its whole path.
        done.stdout = done.stdout.replace(str(Path(folder).resolve()), ".")

    outcome = {"status": done.returncode, "warns": done.stderr != ""}
    if "--json" in arguments:
        # An answer is one JSON value, or one on each line.
        try:
            outcome["json"] = [json.loads(done.stdout)]
        except json.JSONDecodeError:
            outcome["json"] = [json.loads(line) for line in done.stdout.splitlines()]
    elif name != "sokenban":
        outcome["text"] = done.stdout
    return outcome
