"""Uses the engine as a game's author would: as a subproject, and installed.

The engine is compiled once, as a subproject on a system that has no GTK and no cairo, and that
build is installed for the other tests.
"""

import functools
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from tap import Skip, assert_equal, main, require, run

SOURCE = Path(__file__).resolve().parents[2]
EXAMPLES = SOURCE / "docs/examples"
CLI = sys.argv[1] if len(sys.argv) > 1 else None

scratch = tempfile.TemporaryDirectory()
WORK = Path(scratch.name)
PREFIX = WORK / "prefix"
LIBRARY = PREFIX / "lib/libsokenban-1.so"

PORTAL_OUTPUT = """\
#ABo---C--#
  B came through the portal
  C pressed the plate
#-Ao---BC-#
  A came through the portal
  B pressed the plate
#--o---ABC#
  blocked at 10
#--o---ABC#
"""


def system_without(*modules: str) -> dict[str, str]:
    """An environment in which pkg-config finds no module whose name starts like one of these."""
    folder = Path(tempfile.mkdtemp(dir=WORK))
    default = run("pkg-config", "--variable=pc_path", "pkg-config").strip()
    search = [os.getenv("PKG_CONFIG_PATH", ""), os.getenv("PKG_CONFIG_LIBDIR", default)]
    for place in filter(None, ":".join(search).split(":")):
        for file in Path(place).glob("*.pc"):
            if not file.name.startswith(modules) and not (folder / file.name).exists():
                (folder / file.name).symlink_to(file)
    return os.environ | {"PKG_CONFIG_LIBDIR": str(folder), "PKG_CONFIG_PATH": ""}


@functools.cache
def build_game() -> Path:
    game = Path(tempfile.mkdtemp(dir=WORK))
    shutil.copy(SOURCE / "tests/library/game/meson.build", game)
    shutil.copy(EXAMPLES / "portal.c", game)
    (game / "subprojects").mkdir()
    (game / "subprojects/sokenban").symlink_to(SOURCE)
    system = system_without("gtk", "libadwaita", "cairo", "pango", "sokenban")
    run("meson", "setup", f"--prefix={PREFIX}", "--libdir=lib", "build", cwd=game, env=system)
    run("meson", "install", "-C", "build", cwd=game, env=system)
    return game / "build"


def compile_installed(compiler: str, source: Path, *options: str) -> Path:
    build_game()
    program = WORK / source.stem
    search = f"{PREFIX}/lib/pkgconfig:{os.getenv('PKG_CONFIG_PATH', '')}"
    system = os.environ | {"PKG_CONFIG_PATH": search}
    flags = run("pkg-config", "--cflags", "--libs", "sokenban-1", env=system).split()
    flags += [f"-Wl,-rpath,{PREFIX}/lib", *os.getenv("LDFLAGS", "").split()]
    run(compiler, "-Wall", "-Werror", *options, source, *flags, "-o", program)
    return program


def test_a_subproject_needs_no_gtk_and_no_cairo():
    assert_equal(run(build_game() / "portal"), PORTAL_OUTPUT)


def test_the_command_line_needs_no_gtk():
    system = system_without("gtk", "libadwaita")
    folder = WORK / "no-editor"
    run("meson", "setup", "-Deditor=false", folder, SOURCE, env=system)
    assert "sokenban-editor" not in run("meson", "introspect", "--targets", folder)


def test_the_soname():
    require("readelf")
    build_game()
    assert "soname: [libsokenban-1.so.0]" in run("readelf", "--dynamic", LIBRARY)


def test_exactly_the_declared_symbols_are_exported():
    require("nm")
    build_game()
    exported = {line.split()[-1] for line in run("nm", "-D", "--defined-only", LIBRARY).splitlines()}
    headers = "".join(file.read_text() for file in (PREFIX / "include").rglob("*.h"))
    headers += "".join(file.read_text() for file in (SOURCE / "src").rglob("*-internal.h"))
    declared = set(re.findall(r"^SKB_API\s[^;(]*\b(\w+) ?\(", headers, re.MULTILINE))
    assert "skb_game_move" in exported
    assert_equal({name for name in exported if not name.startswith("skb_")}, set())
    assert_equal(exported ^ declared, set())


def test_cpp_can_include_the_header():
    require("c++")
    program = compile_installed("c++", SOURCE / "tests/library/client.cpp", "-std=c++11", "-pedantic")
    assert_equal(run(program), "R\n")
    for header in (PREFIX / "include").rglob("skb-*.h"):
        assert re.search('G_BEGIN_DECLS|extern "C"', header.read_text()), header


def test_the_portal_example():
    program = compile_installed("cc", EXAMPLES / "portal.c", "-std=c99", "-pedantic")
    assert_equal(run(program), PORTAL_OUTPUT)


def test_the_terminal_game_plays_an_exported_pack():
    if CLI is None:
        raise Skip("the command line is not built")
    program = compile_installed("cc", EXAMPLES / "terminal-game.c")
    for exported in f"{WORK}/pack.xml", f"{WORK}/maps/":
        run(CLI, "convert", SOURCE / "tests/library/pack.skb", exported)
        output = run(program, exported, input="l\nr\nrz\nrr\n")
        assert "The pusher hits the wall at 0,1." in output
        assert "@ 1,1 -> 2,1\nA 2,1 -> 3,1\nB 3,1 -> 4,1\n" in output
        assert "@ 2,1 -> 1,1\n" in output
        assert_equal(re.findall("Solved: .*", output), ["Solved: R", "Solved: rR"])
    assert "missing.xml" in run(program, WORK / "missing.xml", status=1)


def check_abi(baseline: Path, status: int) -> str:
    require("abidw", "abidiff")
    if sys.maxsize < 2**32:
        raise Skip("the baseline is for 64-bit systems")
    build_game()
    return run(SOURCE / "build-aux/abi", "check", LIBRARY, baseline, status=status)


def test_the_interface_of_every_release_is_kept():
    for release in SOURCE.glob("tests/release-*"):
        check_abi(release / "sokenban-1.abi", 0)


def test_the_interface_check_notices_a_change():
    baseline = (SOURCE / "tests/release-1/sokenban-1.abi").read_text()
    (WORK / "other.abi").write_text(
        baseline.replace("skb_game_undo", "skb_game_rewind").replace(
            "name='SKB_RESOLVER_SIMULATE' value='1'", "name='SKB_RESOLVER_SIMULATE' value='2'"
        )
    )
    report = check_abi(WORK / "other.abi", 12)
    assert "skb_game_rewind" in report and "SKB_RESOLVER_SIMULATE" in report, report


SAMPLE_HEADER = """
typedef enum { SKB_LEFT, SKB_UP } SkbDirection;
typedef struct { int from; int to; } SkbStep;
typedef struct _SkbGame SkbGame;
typedef void (*SkbStepFunc)(const SkbStep *step);
"""
SAMPLE_SOURCE = """
#include "skb-step.h"
struct _SkbGame { int n_moves; };
int skb_move(SkbGame *game, SkbDirection direction, SkbStepFunc func) { return game->n_moves; }
void skb_undo(unsigned count) {}
"""


def build_sample(old: str = "", new: str = "") -> Path:
    (WORK / "skb-step.h").write_text(SAMPLE_HEADER.replace(old, new))
    (WORK / "sample.c").write_text(SAMPLE_SOURCE.replace(old, new))
    run("cc", "-g", "-shared", "-fPIC", "sample.c", "-o", "sample.so", cwd=WORK)
    return WORK / "sample.so"


def test_the_interface_may_grow_but_not_change():
    require("abidw", "abidiff")
    abi, baseline = SOURCE / "build-aux/abi", WORK / "sample.abi"
    run(abi, "renew", build_sample(), baseline)
    for old, new, status in [
        ("void skb_undo", "void skb_redo(void) {} void skb_undo", 0),
        ("SKB_UP", "SKB_UP, SKB_DOWN", 0),
        ("int n_moves;", "char *title; int n_moves;", 0),
        ("skb_undo", "skb_rewind", 12),
        ("unsigned count", "double count", 4),
        ("unsigned count", "unsigned count, int more", 4),
        ("int skb_move", "long skb_move", 4),
        ("SKB_LEFT, SKB_UP", "SKB_UP, SKB_LEFT", 4),
        ("int from; int to;", "int to; int from;", 4),
        ("const SkbStep *step", "const SkbStep *step, int more", 4),
    ]:
        run(abi, "check", build_sample(old, new), baseline, status=status)


with scratch:
    main(globals())
