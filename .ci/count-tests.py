#!/usr/bin/env python3
"""Adds up the test cases in Meson's JUnit logs, and prints one closing line."""

import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree


def outcome(case: ElementTree.Element) -> str:
    if case.find("failure") is not None or case.find("error") is not None:
        return "failed"
    return "skipped" if case.find("skipped") is not None else "passed"


def main(other_failures: int, logs: list[Path]) -> None:
    counts: Counter[str] = Counter()
    for log in filter(Path.exists, logs):
        counts.update(outcome(case) for case in ElementTree.parse(log).iter("testcase"))
    # A crash or a linter's complaint leaves no failed case in any log.
    failed = max(counts["failed"], other_failures)
    print(f"{counts['passed']} passed, {failed} failed, {counts['skipped']} skipped")


if __name__ == "__main__":
    main(int(sys.argv[1]), [Path(argument) for argument in sys.argv[2:]])
