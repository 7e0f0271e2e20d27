"""Starts the editor and Tiled on the same map, and compares their time and memory.

A program has started when it shows a window and has stopped using the processor. That includes any
wait for a timer, so the processor time of its main thread is given too.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

N_RUNS = 7
QUIET_SECONDS = 0.6
BUSY_NANOSECONDS = 1_000_000


def read_cpu_nanoseconds(pid):
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0])


def read_peak_megabytes(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def has_window(pid):
    search = ["xdotool", "search", "--onlyvisible", "--pid", str(pid)]
    return subprocess.run(search, capture_output=True, check=False).returncode == 0


def start(command):
    began = last_busy = time.monotonic()
    used = 0
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as program:
        while time.monotonic() - last_busy < QUIET_SECONDS or not has_window(program.pid):
            time.sleep(0.01)
            if program.poll() is not None:
                sys.exit(f"{command[0]} ended with status {program.returncode}")
            before, used = used, read_cpu_nanoseconds(program.pid)
            if used - before > BUSY_NANOSECONDS:
                last_busy = time.monotonic()
        megabytes = read_peak_megabytes(program.pid)
        program.terminate()
    return last_busy - began, used / 1e9, megabytes


def measure(name, command):
    start(command)  # fills the caches
    seconds, busy, megabytes = map(statistics.median, zip(*(start(command) for _ in range(N_RUNS))))
    print(f"{name:<16} {seconds:.2f} s, {busy:.3f} s of processor time, {megabytes:.0f} MB")
    return seconds, busy, megabytes


def main(editor, sokenban, pack):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_RUNTIME_DIR=home, QT_XCB_GL_INTEGRATION="none")
        level = f"{home}/level.tmx"
        subprocess.run([sokenban, "convert", pack, level, "--level", "1"], check=True)
        ours = measure("sokenban-editor", [editor, level])
        if shutil.which("tiled") is None:
            print("Tiled is not installed.")
            return
        theirs = measure("tiled", ["tiled", "--disable-opengl", level])
        time_share, busy_share, memory_share = (a / b for a, b in zip(ours, theirs))
        print(f"{time_share:.2f} of its time, {busy_share:.2f} of its processor time, {memory_share:.2f} of its memory")


main(*sys.argv[1:])
