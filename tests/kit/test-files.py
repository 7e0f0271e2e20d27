"""The kit's files as a game's programmer meets them, and the same seeded games through each."""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

import tap
from tap import assert_equal, require, run

HERE = Path(__file__).resolve().parent
SOURCES = HERE.parents[1] / "src" / "kit"
C_FILE, PACK, TRACE, TRACE_LIBRARY, *MODULE = (Path(name).resolve() for name in sys.argv[1:])
STRICT = ["-O2", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wvla", "-Werror", f"-I{SOURCES}"]
N_KINDS, N_LIBRARY_KINDS = 9, 6


def get_module():
    require("node")
    if not MODULE:
        raise tap.Skip("the build has no WebAssembly")
    return MODULE[0]


def trace(*argv):
    return run(*argv, PACK).splitlines()


def assert_same_lines(actual, expected):
    for number, lines in enumerate(zip(actual, expected), 1):
        assert_equal((number, lines[0]), (number, lines[1]))
    assert_equal(len(actual), len(expected))


def test_the_games_have_every_kind_passage_and_reason():
    events = [event for line in trace(TRACE) if len(event := line.split()) == 11]
    assert_equal({int(event[0]) for event in events}, set(range(N_KINDS)))
    assert_equal({int(event[7]) for event in events}, {0, 1, 2})
    assert_equal({int(event[10]) for event in events if event[0] == "5"}, set(range(11)))


def test_the_library_plays_the_same():
    own_kinds = tuple(f"{kind} " for kind in range(N_LIBRARY_KINDS, N_KINDS))
    shared = [line for line in trace(TRACE) if not line.startswith(own_kinds)]
    assert_same_lines(trace(TRACE_LIBRARY), shared)


def test_node_plays_the_same():
    assert_same_lines(trace("node", HERE / "trace.mjs", get_module()), trace(TRACE))


def check_shared_library(compiler):
    require(compiler, "nm")
    with tempfile.TemporaryDirectory() as folder:
        part, library, program = (Path(folder, name) for name in ("play.o", "libplay.so", "trace"))
        run(compiler, "-std=c11", *STRICT, "-fPIC", "-c", C_FILE, "-o", part)
        run(compiler, "-shared", part, "-o", library)
        assert library.stat().st_size < 100_000

        run(compiler, *STRICT, HERE / "trace.c", part, "-o", program)
        assert_same_lines(trace(program), trace(TRACE))

        declared = re.findall(r"^SKP_API .*?(\w+)\(", (SOURCES / "sokenban-play.h").read_text(), re.M)
        exported = run("nm", "--extern-only", "--defined-only", "--format=just-symbols", part)
        assert_equal(sorted(exported.split()), sorted(declared))
        variables = re.findall(r".*OBJECT.*\|\.(?:bss|tbss|tdata|data)$", run("nm", "-fsysv", part), re.M)
        assert_equal(variables, [])


def test_gcc():
    check_shared_library("gcc")


def test_clang():
    check_shared_library("clang")


def test_the_header_is_cxx():
    require("c++")
    run("c++", "-std=c++11", *STRICT, "-fsyntax-only", "-xc++", SOURCES / "sokenban-play.h")


def test_it_needs_only_what_every_compiler_has():
    text = C_FILE.read_text(encoding="ascii")
    allowed = {"stdarg.h", "stdbool.h", "stddef.h", "stdint.h", "stdlib.h", "string.h"}
    assert_equal(set(re.findall(r'#include [<"](.*)[>"]', text)) - allowed, {"sokenban-play.h"})
    assert_equal(re.findall(r"__attribute__|__builtin|typeof|_Atomic|_Thread_local", text), [])


def test_the_readme_s_programs_run():
    module = get_module()
    require("cc")
    readme = (SOURCES / "README.md").read_text()
    with tempfile.TemporaryDirectory() as folder:
        for file in C_FILE, module, SOURCES / "sokenban-play.h":
            shutil.copy(file, folder)
        Path(folder, "levels.skb").write_text("#@$-.#\n")
        for language, name in ("c", "game.c"), ("js", "game.mjs"):
            Path(folder, name).write_text(readme.split(f"```{language}\n")[1].split("```")[0])
        run("cc", "game.c", "sokenban-play.c", "-o", "game", cwd=folder)
        assert_equal(run("./game", cwd=folder), "#-@$.#\n")
        assert "--@$--" in run("node", "game.mjs", cwd=folder)


GAME = """
import { load, type GameEvent } from "%s";
const events: GameEvent[] = (await load("@$.")).start(0).move("right");
// @ts-expect-error: the types are there
const wrong: number = events[0].kind;
console.log(events.map(({ kind }) => kind).join());
"""


def test_npm_installs_the_module_with_its_types():
    module = get_module()
    require("npm", "tsc")
    with tempfile.TemporaryDirectory() as folder:
        kit, game = Path(folder, "kit"), Path(folder, "game")
        env = {**os.environ, "npm_config_cache": f"{folder}/cache", "npm_config_offline": "true"}
        kit.mkdir()
        game.mkdir()
        for file in module, module.with_name("package.json"), *SOURCES.glob("*.d.*ts"):
            shutil.copy(file, kit)
        run("npm", "pack", cwd=kit, env=env)
        (game / "package.json").write_text("{}")
        run("npm", "install", "--no-audit", *kit.glob("*.tgz"), cwd=game, env=env)

        (game / "by-name.mts").write_text(GAME % "sokenban-play")
        (game / "by-path.mts").write_text(GAME % "../kit/sokenban-play.mjs")
        run("tsc", "--strict", "--module", "node16", "--target", "es2022", *game.glob("*.mts"), cwd=game)
        for script in "by-name.mjs", "by-path.mjs":
            assert_equal(run("node", script, cwd=game), "move,move,goal,win\n")


tap.main(globals())
