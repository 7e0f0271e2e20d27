"""Tries an installation as its user would. See `run` here, and build-aux/test-install."""

import base64
import json
import os
import re
import tempfile
import zlib
from pathlib import Path

import tap
from editor import Editor, load, programs
from exporting import export
from tap import Skip, assert_equal, run

SOURCE = Path(__file__).resolve().parents[2]
CLI = programs.parse_args().cli
PREFIX = CLI.parents[1]
LEVELS = PREFIX / "share/sokenban/levels"

FILES = """
include/sokenban-1/sokenban.h
include/sokenban-play/sokenban-play.h
lib*/**/pkgconfig/sokenban-play.pc
share/applications/org.sokenban.Editor.desktop
share/bash-completion/completions/sokenban
share/glib-2.0/schemas/gschemas.compiled
share/glib-2.0/schemas/org.sokenban.Editor.gschema.xml
share/icons/hicolor/scalable/apps/org.sokenban.Editor.svg
share/icons/hicolor/symbolic/apps/org.sokenban.Editor-symbolic.svg
share/man/man1/sokenban-editor.1*
share/man/man1/sokenban.1*
share/metainfo/org.sokenban.Editor.metainfo.xml
share/mime/packages/org.sokenban.Editor.xml
share/sokenban/kit/sokenban-play.c
share/sokenban/kit/sokenban-play.mjs
share/sokenban/sokenban-pack.xsd
"""


def test_every_file_is_in_its_place():
    languages = re.findall(r"^\w+", (SOURCE / "po/LINGUAS").read_text(), re.MULTILINE)
    patterns = FILES.split() + [f"share/locale/{name}/LC_MESSAGES/sokenban.mo" for name in languages]
    assert_equal([pattern for pattern in patterns if not any(PREFIX.glob(pattern))], [])


def test_every_shipped_pack_is_installed_and_sound():
    packs = [LEVELS / pack.name for pack in (SOURCE / "levels").glob("*.xml")]
    assert "Errors: 0." in run(CLI, "check", *packs)


def test_a_shipped_pack_becomes_a_web_game():
    pack = LEVELS / "first-steps.xml"
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder) / "game.html"
        run(CLI, "convert", pack, page)
        text = page.read_text()
    assert load(pack)[0]["title"] in text
    packed = re.search(r'PACKED_WASM ?= ?"(.*?)"', text)
    assert packed and zlib.decompress(base64.b64decode(packed[1])).startswith(b"\0asm")


def test_text_is_translated_but_json_is_not():
    def check(*options):
        return run(CLI, "check", "/dev/stdin", *options, input="#-A.#\n", status=1, env=german)

    german = os.environ | {"LANGUAGE": "de"}
    if "Aufruf" not in run(CLI, "--help", env=german):
        raise Skip("this C library translates nothing in the locale C.UTF-8")
    assert "There is no pusher" not in check()
    assert_equal(json.loads(check("--json"))["message"], "There is no pusher")


def test_a_double_click_on_a_pack_finds_the_editor():
    system = os.environ | {"XDG_DATA_DIRS": f"{PREFIX}/share:/usr/share"}
    system["PATH"] = f"{PREFIX}/bin:{system['PATH']}"
    ask = """import sys; from gi.repository import Gio
print(Gio.File.new_for_path(sys.argv[1]).query_default_handler().get_id())"""
    handler = run("/usr/bin/python3", "-c", ask, LEVELS / "first-steps.xml", env=system)
    assert_equal(handler.strip(), "org.sokenban.Editor.desktop")


def test_the_editor_opens_a_shipped_pack_previews_a_push_and_exports_it():
    pack = LEVELS / "first-steps.xml"
    steps = json.loads(run(CLI, "plan", "--json", pack, "right"))["steps"]
    editor = Editor()
    try:
        editor.start(pack)
        editor.window.find(".*" + re.escape(load(pack)[0]["title"]))
        editor.press("shift+Right")
        editor.window.find("Legal: 3 boxes move")
        for step in steps[:3]:
            editor.window.find(".*{},{} → {},{}".format(*step["from"], *step["to"]))

        levels = load(pack)
        for level in levels:
            level["properties"].pop("Remarks", None)
        assert_equal(export(editor, "XML Pack", editor.home / "exported.xml"), levels)
        editor.quit()
    finally:
        editor.kill()
        print(editor.log.read_text(errors="replace"), end="")


tap.main(globals())
