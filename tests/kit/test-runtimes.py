"""The kit in LuaJIT, Mono and Wine, and the example games. build-aux/test-kit runs this, and CI does not."""

import contextlib
import functools
import http.server
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import tap
from browser import start_browser
from desktop import Desktop
from selenium.webdriver import ActionChains, Keys
from tap import assert_equal, run
from waiting import wait_until_equal

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parents[1] / "docs/examples"
CLI, SEEDED, TRACE = (Path(name).resolve() for name in sys.argv[1:])
STRICT = ["-std=c11", "-O2", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror"]
MINGW = "x86_64-w64-mingw32-gcc"
WINE = Path("/usr/lib/wine")

CALLS = """\
Äpfel 1 ice Eis ❄ Music waltz
3 refused
8 5 @ A 2 1 3 0 1
| 1 false -1 a
dd none wall
1 A 0 A
done true true
3 2 0 right 2 2 5
failed edited true
"""
LEVELS = """\
Sokenban-target: kit = kit

Title: First
Id: first
#@$.#

Title: Second
Id: second
#@$~~-.#
"""


@contextlib.contextmanager
def project():
    """An empty folder, but for a pack, its kit, and the rules as a shared library."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("pack.skb").write_text(LEVELS)
        run(CLI, "export", "pack.skb")
        run("cc", "-shared", "-fPIC", "kit/sokenban-play.c", "-o", "kit/libsokenban-play.so")
        yield


def check_trace(*argv, **options):
    done = subprocess.run([*argv, SEEDED], stdout=subprocess.PIPE, text=True, check=True, **options)
    for number, (line, expected) in enumerate(zip(done.stdout.splitlines(), run(TRACE, SEEDED).splitlines(), strict=True)):
        assert_equal((number, line), (number, expected))


def test_the_bindings_have_every_call():
    with project():
        declared = set(re.findall(r"^SKP_API .*?(\w+)\(", Path("kit/sokenban-play.h").read_text(), re.M))
        assert_equal(set(re.findall(r"\bC\.(skp_\w+)", Path("kit/sokenban-play.lua").read_text())), declared)
        assert_equal(set(re.findall(r"extern \w+ (\w+)", Path("kit/SokenbanPlay.cs").read_text())), declared)


def test_luajit():
    with project():
        env = {**os.environ, "LUA_PATH": "kit/?.lua"}
        check_trace("luajit", HERE / "trace.lua", env=env)
        assert_equal(run("luajit", HERE / "calls.lua", HERE / "calls.skb", env=env), CALLS)
        run("env", "-C", "kit", "LUA_PATH=?.lua", "MALLOC_PERTURB_=165", "luajit", HERE / "collect.lua")


def test_mono():
    with project():
        for name in "Trace", "Calls":
            run("mcs", "-warnaserror", f"-out:kit/{name}.exe", HERE / f"{name}.cs", "kit/SokenbanPlay.cs")
        check_trace("mono", "kit/Trace.exe")
        env = {**os.environ, "LC_ALL": "C.UTF-8"}
        assert_equal(run("mono", "kit/Calls.exe", HERE / "calls.skb", env=env), CALLS)


def test_wine_with_the_c_file_and_with_a_dll():
    with project():
        env = {"WINEPREFIX": os.path.abspath("wine"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
        run(MINGW, *STRICT, "-shared", "-DSKP_BUILD_DLL", "kit/sokenban-play.c", "-o", "sokenban-play.dll")
        try:
            for rules in "kit/sokenban-play.c", "sokenban-play.dll":
                run(MINGW, *STRICT, "-Ikit", HERE / "trace.c", rules, "-o", "trace.exe")
                check_trace(WINE / "wine64", "trace.exe", env=env, stderr=subprocess.DEVNULL)
        finally:
            subprocess.run([WINE / "wineserver64", "--kill"], env=env)
            subprocess.run([WINE / "wineserver64", "--wait"], env=env)


def play_twice(start, press, read_title, read_saves, keeps_each_level=True):
    """What every example does. `start` ends the game if it runs."""

    def expect(title, *moves):
        moves = moves if keeps_each_level else moves[-1:]
        wait_until_equal(read_title, title)
        wait_until_equal(lambda: sorted(saved[17:] for saved in read_saves() if saved[17:]), sorted(moves))

    start()
    expect("1. First")
    press("Left", "Right")
    expect("1. First (solved; N goes on)", "R")
    press("n", "Right", "Right", "z")
    expect("2. Second", "R", "R")
    start()
    expect("2. Second", "R", "R")
    press("Right", "Right")
    expect("2. Second (solved; N goes on)", "R", "RrR")
    press("r", "Right")
    expect("2. Second", "R", "R")


class Program:
    def __init__(self, desktop, *argv):
        self.desktop, self.argv, self.process = desktop, argv, None
        desktop.callback(self.stop)

    def stop(self):
        if self.process is not None:
            self.process.terminate()
            assert_equal(self.process.wait(), 0)

    def start(self):
        self.stop()
        self.process = subprocess.Popen(self.argv, env={**self.desktop.env, "ALSOFT_DRIVERS": "null"})

    def read_title(self):
        return self.desktop.find_active_window()[0]

    def read_saves(self):
        return [file.read_text() for file in (self.desktop.folder / ".local/share").rglob("*.txt")]

    def play(self):
        play_twice(self.start, self.desktop.press, self.read_title, self.read_saves)


def test_the_sdl_game_also_follows_its_levels():
    with project(), Desktop() as desktop:
        source, sdl = EXAMPLES / "sdl-game.c", run("pkg-config", "--cflags", "--libs", "sdl2").split()
        run("cc", *STRICT, "-Wno-unused-parameter", source, "kit/sokenban-play.c", "-Ikit", *sdl, "-o", "game")
        game = Program(desktop, "./game")
        progress = Path("progress.txt")

        def read_saves():
            return [progress.read_text().partition(" ")[2]] if progress.exists() else []

        play_twice(game.start, desktop.press, game.read_title, read_saves, keeps_each_level=False)

        edited = LEVELS.replace("Title: Second", "#@-$.#\n\nTitle: Shorter").replace("~~-.", "~-.")
        Path("pack.skb").write_text(edited)
        run(CLI, "export", "pack.skb")
        wait_until_equal(game.read_title, "3. Shorter")
        Path("kit/levels.skb").write_text("#@<")
        desktop.press("Right", "Right")
        wait_until_equal(game.read_title, "3. Shorter (solved; N goes on)")


def test_the_love_game_runs_from_an_archive():
    with project(), Desktop() as desktop:
        shutil.copytree(EXAMPLES / "love-game", "game")
        shutil.move("kit", "game")
        os.rename(shutil.make_archive("game", "zip", "game"), "game.love")
        shutil.rmtree("game")
        Program(desktop, "love", "game.love").play()


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


def test_the_canvas_game():
    with project(), http.server.ThreadingHTTPServer(("127.0.0.1", 0), QuietHandler) as server, start_browser() as browser:
        for file in EXAMPLES.glob("canvas-game.*"):
            shutil.copy(file, ".")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        play_twice(
            functools.partial(browser.get, f"http://127.0.0.1:{server.server_port}/canvas-game.html"),
            lambda *keys: ActionChains(browser).send_keys(*(getattr(Keys, key.upper(), key) for key in keys)).perform(),
            lambda: browser.execute_script("return document.querySelector('h1').textContent"),
            lambda: browser.execute_script("return Object.values(localStorage)"),
        )
        assert_equal(browser.get_log("browser"), [])
        server.shutdown()


tap.main(globals())
