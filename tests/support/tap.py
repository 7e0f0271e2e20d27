"""Runs a script's test_ functions for Meson, for the tests that drive other tools."""

import shutil
import subprocess
import sys
import traceback
from os import PathLike
from typing import Any


class Skip(Exception):
    """The system lacks what a test needs."""


def require(*programs: str) -> None:
    for program in programs:
        if shutil.which(program) is None:
            raise Skip(f"{program} is not installed")


def run(*argv: "str | PathLike[str]", status: int = 0, **options: Any) -> str:
    """Runs a program, checks its exit status, and returns all that it printed."""
    done = subprocess.run(
        argv, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", **options
    )
    assert done.returncode == status, f"{argv} exited with {done.returncode}:\n{done.stdout}"
    return str(done.stdout)


def assert_equal(actual: object, expected: object) -> None:
    assert actual == expected, f"got {actual!r}, expected {expected!r}"


def main(names: dict[str, Any]) -> None:
    tests = {name: test for name, test in names.items() if name.startswith("test_")}
    n_failed = 0
    print(f"1..{len(tests)}")
    for number, (name, test) in enumerate(tests.items(), 1):
        try:
            test()
            print(f"ok {number} {name}")
        except Skip as reason:
            print(f"ok {number} {name} # SKIP {reason}")
        except Exception:
            traceback.print_exc()
            print(f"not ok {number} {name}")
            n_failed += 1
    sys.exit(n_failed > 0)
