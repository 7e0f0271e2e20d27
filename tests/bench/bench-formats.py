"""Prints the CPU time and peak memory of reading and writing: a large map, long packs, exports, bad files."""

import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CLI = os.path.abspath(sys.argv[1])
HERE = Path(__file__).resolve().parent
PUZZLES = HERE / "../../levels/puzzles.xml"
SIDE = 1024
NEARLY_THE_SIZE_LIMIT = 63 << 20

PACK = b'<sokenban-pack version="1">'
MAP = b'<map width="1024" height="1024"><tileset firstgid="1" name="t"><tile id="0" type="wall"/></tileset>'

# A file's name, its start, and what is repeated up to the size limit, where the file is cut.
BAD_FILES = [
    ("blank-lines.skb", b"", b"\n"),
    ("one-row.skb", b"", b"#"),
    ("tiny-levels.skb", b"", b"@\n\n"),
    ("bad-levels.skb", b"", b"#?#\n\n"),
    ("ragged-boards.skb", b"", b"#" * SIDE + b"\n" + b"@\n" * (SIDE - 1) + b"\n"),
    ("notes.skb", b"", b"Notes: note\n"),
    ("under.skb", b"Under: ", b"0,0=^ "),
    ("latin-1.skb", b"", b"\xe9"),
    ("blank-lines.sok", b"", b"\n"),
    ("prose.sok", b"", b"some words\n"),
    ("walls.sok", b"", b"######\n"),
    ("comments.sok", b"", b"Comment:\n"),
    ("tiny-levels.sok", b"", b"#@#\n\n"),
    ("run-lengths.sok", b"", b"1024(1023#@|)\n\n"),
    ("nested-groups.sok", b"#@#", b"2(#"),
    ("attributes.xml", PACK + b"<level ", b'a="" '),
    ("nesting.xml", PACK, b"<a>"),
    ("unknown-elements.xml", PACK, b"<a/>"),
    ("rows.xml", PACK + b"<level>", b"<row>#</row>"),
    ("under.xml", PACK + b"<level>", b'<under x="0" y="0" is="^"/>'),
    ("one-value.xml", PACK + b'<level title="', b"&amp;"),
    ("one-text.xml", PACK + b"<notes>", b"&#10;"),
    ("tiny-levels.xml", PACK, b"<level><row>@</row></level>"),
    ("missing-files.xml", PACK, b'<level source="a"/>'),
    ("rows.slc", b"<SokobanLevels><LevelCollection><Level>", b"<L>#</L>"),
    ("cells.tmx", MAP + b'<layer><data encoding="csv">', b"1,"),
    ("tiles.tmx", MAP + b"<layer><data>", b"<tile/>"),
    ("layers.tmx", MAP, b"<layer><data/></layer>"),
    ("objects.tmx", MAP + b"<objectgroup>", b'<object gid="1" x="0" y="32"/>'),
]


def measure(*argv, runs=5, status=0):
    """The median CPU seconds of a program, its peak memory in MB, and its median seconds by the clock."""
    seconds, megabytes, clock = [], [], []
    for _ in range(runs):
        start = time.monotonic()
        child = subprocess.Popen(argv, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, outcome, usage = os.wait4(child.pid, 0)
        clock.append(time.monotonic() - start)
        child.returncode = os.waitstatus_to_exitcode(outcome)
        assert child.returncode == status, f"{argv} exited with {child.returncode}"
        seconds.append(usage.ru_utime + usage.ru_stime)
        megabytes.append(usage.ru_maxrss * 1024 / 1e6)
    return statistics.median(seconds), max(megabytes), statistics.median(clock)


def report(what, figures):
    print(f"{what:44} {figures[0]:7.3f} s {figures[1]:6.0f} MB {figures[2]:7.3f} s by the clock", flush=True)


def random_row(width):
    return "#" + "".join(random.choices("------##!^$$..*ABab", k=width - 2)) + "#\n"


def bench_large_map():
    with open("large.skb", "w") as file:
        file.writelines(random_row(SIDE) for _ in range(SIDE))
    subprocess.run([CLI, "convert", "large.skb", "large.tmx"], check=True)

    report("1,024x1,024 map to TMX", measure(CLI, "convert", "large.tmx", "copy.tmx"))
    report("1,024x1,024 map to XML", measure(CLI, "convert", "large.tmx", "copy.xml"))
    if shutil.which("tiled") is None:
        print("Tiled is not installed, so there is nothing to compare with")
    else:
        report("tiled --export-map tmx", measure("tiled", "--export-map", "tmx", "large.tmx", "tiled.tmx"))


def bench_long_packs():
    for n_levels in (1_000, 10_000, 100_000):
        with open("long.skb", "w") as file:
            for number in range(n_levels):
                rows = ("#" + "".join(random.choices("-----#$.", k=8)) + "#\n" for _ in range(7))
                file.write(f"Title: Level {number}\nPush-limit: 1\n{'#' * 10}\n#@-------#\n")
                file.write(f"{''.join(rows)}{'#' * 10}\n\n")
        for extension in ("xml", "skb", "sok", "slc"):
            subprocess.run([CLI, "convert", "long.skb", f"in.{extension}"], check=True)
            figures = measure(CLI, "convert", f"in.{extension}", f"out.{extension}", runs=3)
            report(f"{n_levels:,} levels, {extension}, read and written", figures)
        report(f"{n_levels:,} levels, xml, only read", measure(CLI, "info", "in.xml", "--level", "1"))
        if n_levels <= 10_000:
            folder = f"{n_levels}/"
            report(f"{n_levels:,} levels, TMX folder, written", measure(CLI, "convert", "in.xml", folder, runs=1))
            report(f"{n_levels:,} levels, TMX folder, read", measure(CLI, "info", folder, "--level", "1", runs=3))


def export_twice(what, *arguments):
    for turn in ("first", "second"):
        report(f"{what}, {turn} export", measure(CLI, "export", *arguments, runs=1))


def bench_exports():
    for n_levels in (500, 5_000):
        levels = "".join(
            f"Chapter: Part {number // 25}\nSolution: RRRRRR\n{'#' * 10}\n#@$-----.#\n"
            + "".join("#" + "".join(random.choices("-----#", k=8)) + "#\n" for _ in range(7))
            + f"{'#' * 10}\n\n"
            for number in range(n_levels)
        )
        for target in ("html release = game.html", "kit no-solutions = kit", "folder = maps", "png = pictures"):
            with tempfile.TemporaryDirectory() as folder:
                pack = Path(folder, "pack.skb")
                pack.write_text(f"Sokenban-target: {target}\n\n{levels}")
                export_twice(f"{n_levels:,} levels, {target.split()[0]}", pack)


def bench_par():
    levels = (HERE / "sokenban-100.skb").read_text()
    Path("par.skb").write_text(f"Sokenban-target: html release par = par.html\n{levels}")
    export_twice("sokenban-100.skb, par", "par.skb", "--despite-errors", "--time-limit", "2")


def bench_animations():
    subprocess.run([CLI, "convert", PUZZLES, "puzzles.skb"], check=True, capture_output=True)
    head, rest = Path("puzzles.skb").read_text().split("\n", 1)
    Path("puzzles.skb").write_text(f"{head}\nSokenban-target: gif = animations\n{rest}")
    report("The pack Puzzles, gif", measure(CLI, "export", "puzzles.skb", runs=1))


def bench_bad_files():
    for name, start, unit in BAD_FILES:
        block = unit * ((1 << 20) // len(unit))
        with open(name, "wb") as file:
            file.writelines([start, *[block] * (NEARLY_THE_SIZE_LIMIT >> 20)])
        report(f"Refusing {name}", measure(CLI, "info", name, runs=1, status=2))
        Path(name).unlink()


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    os.environ.update(QT_QPA_PLATFORM="offscreen", HOME=scratch, XDG_CACHE_HOME=scratch, XDG_RUNTIME_DIR=scratch)
    random.seed(1)
    bench_large_map()
    bench_long_packs()
    bench_exports()
    bench_par()
    bench_animations()
    bench_bad_files()
