"""The tests wait for conditions, never for a fixed time, so a busy machine only slows them."""

import time
from contextlib import suppress
from glob import glob

PATIENCE = 60  # seconds
REST = 0.06  # seconds: longer than a frame, and than the pause before a level is checked
LONGEST_WORK = 1.5  # seconds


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


def read_line(path):
    with open(path, "rb", buffering=0) as file:
        return file.read(512)


def read_work(pids):
    """The CPU time of each thread, and whether one has work, even if it must wait for a core."""
    times, busy = {}, False
    for pid in pids:
        for thread in glob(f"/proc/{pid}/task/*"):
            with suppress(OSError):  # it has ended
                busy |= read_line(thread + "/stat").rpartition(b") ")[2][0] in b"RD"
                times[thread] = int(read_line(thread + "/schedstat").split()[0])
    return times, busy


def wait_for_rest(pids):
    """Until the processes have nothing to do. It returns False rather than wait out a long search
    or a spinner, but the time in which they lack a core does not count."""
    pause = REST / 3
    before, waited, last_busy = read_work(pids)[0], 0.0, time.monotonic()
    while waited < LONGEST_WORK:
        now = time.monotonic()
        times, busy = read_work(pids)
        if busy or times != before:
            last_busy = time.monotonic()
        elif now - last_busy > REST:
            return True
        work = sum(spent - before.get(thread, 0) for thread, spent in times.items()) / 1e9
        waited += work if busy else max(work, pause)
        before = times
        time.sleep(pause)
    return False
