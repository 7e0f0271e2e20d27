#!/usr/bin/env python3
"""Usage: count-tests.py FAILED-STAGES LOG...

Adds up the test cases in JUnit logs of Meson's and in TAP logs, and prints one closing line. A test
that skips has failed, unless allowed-skips lists it.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ALLOWED_SKIPS = Path(__file__).with_name("allowed-skips")


def read_allowed_skips() -> set[str]:
    """A name counts only with a reason after it."""
    return set(re.findall(r"^([^#\s]+) +\S", ALLOWED_SKIPS.read_text(), re.MULTILINE))


def read_junit(log: Path) -> Iterator[tuple[str, str]]:
    for case in ElementTree.parse(log).iter("testcase"):
        name = re.sub(r"^\d+ ", "", case.attrib["name"]).strip()
        if case.find("failure") is not None or case.find("error") is not None:
            yield name, "failed"
        else:
            yield name, "skipped" if case.find("skipped") is not None else "passed"


def read_tap(log: Path) -> Iterator[tuple[str, str]]:
    for failed, name, skipped in re.findall(r"(?m)^(not )?ok \d+ (\S+)( # SKIP)?", log.read_text()):
        yield name, "failed" if failed else "skipped" if skipped else "passed"


def main(failed_stages: int, logs: list[Path]) -> bool:
    allowed = read_allowed_skips()
    counts: Counter[str] = Counter()
    for log in filter(Path.exists, logs):
        for name, outcome in read_junit(log) if log.suffix == ".xml" else read_tap(log):
            if outcome == "skipped" and name not in allowed:
                print(f"{name} was skipped, and .ci/{ALLOWED_SKIPS.name} does not list it; see {log}")
                outcome = "failed"
            counts[outcome] += 1
    # A crash or a linter's complaint leaves no failed case in any log.
    failed = max(counts["failed"], failed_stages)
    print(f"{counts['passed']} passed, {failed} failed, {counts['skipped']} skipped")
    return failed == 0


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]), [Path(argument) for argument in sys.argv[2:]]) else 1)
