"""The tests wait for conditions, never for a fixed time, so a busy machine only slows them."""

import time

PATIENCE = 60  # seconds


def wait_for(condition, what):
    """Returns the first true answer. `what` names it in a failure, and may be a function."""
    start = time.monotonic()
    while not (answer := condition()):
        waited = time.monotonic() - start
        assert waited < PATIENCE, f"waited in vain for {what() if callable(what) else what}"
        time.sleep(min(0.005 + waited / 8, 0.25))
    return answer


def wait_until_equal(read, expected):
    wait_for(lambda: read() == expected, lambda: f"{expected!r}, but found {read()!r}")
