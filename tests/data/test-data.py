"""Checks what is installed for the desktop and the shell, with the system's own validators."""

import argparse
import os
import re
import shutil
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from tap import Skip, assert_equal, main, require, run

SOURCE = Path(__file__).resolve().parents[2]
DATA = SOURCE / "data"

parser = argparse.ArgumentParser()
for option in "--cli", "--desktop", "--metainfo":
    parser.add_argument(option, type=lambda path: Path(path).resolve())
arguments = vars(parser.parse_args())


def built(name: str) -> str:
    if arguments[name] is None:
        raise Skip("that part of the project is not built")
    return str(arguments[name])


def options_by_command() -> dict[str, set[str]]:
    cli = built("cli")
    commands = re.findall(r"^  ([a-z]+) ", run(cli, "--help"), re.MULTILINE)
    assert "info" in commands
    return {name: set(re.findall(r" (--[a-z-]+)", run(cli, name, "--help"))) for name in commands}


def complete(*words: str) -> list[str]:
    script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _sokenban; for word in "${COMPREPLY[@]}"; do echo "$word"; done"""
    return run("bash", "-c", script, DATA / "sokenban.bash", built("cli"), *words).splitlines()


def test_the_desktop_file_is_valid():
    require("desktop-file-validate")
    assert_equal(run("desktop-file-validate", built("desktop")), "")


def test_the_appstream_data_is_valid_and_current():
    require("appstreamcli")
    report = run("sh", "-c", 'appstreamcli validate --no-net "$0"; true', built("metainfo"))
    # The project has no home page, which newer validators ask for.
    issues = set(re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE)) - {"url-homepage-missing"}
    assert "Validation" in report and not issues, report

    version = ElementTree.parse(built("metainfo")).findall("releases/release")[0].get("version")
    assert f"version: '{version}'" in (SOURCE / "meson.build").read_text()


def test_the_settings_schema_is_valid():
    built("desktop")
    assert_equal(run("glib-compile-schemas", "--strict", "--dry-run", DATA), "")


def test_a_double_click_on_a_pack_finds_the_editor():
    require("update-mime-database", "gio")
    handled = Path(built("desktop")).read_text()
    files = [
        ("pack.xml", '<?xml version="1.0"?>\n<sokenban-pack version="1"/>', "x-sokenban-pack+xml"),
        ("other.xml", '<?xml version="1.0"?>\n<other/>', "xml"),
        ("bare.xml", "<other/>", "xml"),
        ("pack.skb", "#@A.#", "x-sokenban"),
        ("PACK.SOK", "#@$.#", "x-sokoban"),
        ("pack.slc", '<?xml version="1.0"?>\n<SokobanLevels/>', "x-sokoban-collection+xml"),
    ]
    with tempfile.TemporaryDirectory() as folder:
        os.makedirs(f"{folder}/mime/packages")
        shutil.copy(DATA / "org.sokenban.Editor.mime.xml", f"{folder}/mime/packages")
        system = os.environ | {"XDG_DATA_HOME": folder}
        assert_equal(run("update-mime-database", f"{folder}/mime", env=system), "")
        for name, text, expected in files:
            Path(folder, name).write_text(text)
            report = run("gio", "info", "-a", "standard::content-type", name, cwd=folder, env=system)
            mime_type = report.split()[-1]
            assert_equal(mime_type.split("/")[1], expected)
            assert_equal(f"{mime_type};" in handled, expected != "xml")


def test_the_icons_are_square_svg():
    icons = sorted((DATA / "icons").glob("org.sokenban.Editor*.svg"))
    assert_equal(len(icons), 2)
    for icon in icons:
        root = ElementTree.parse(icon).getroot()
        assert_equal(root.tag, "{http://www.w3.org/2000/svg}svg")
        assert_equal(root.get("width"), root.get("height"))


def test_the_manual_pages_draw_no_warning():
    require("groff")
    for page in "sokenban.1", "sokenban-editor.1":
        assert_equal(run("groff", "-man", "-Tutf8", "-ww", "-z", DATA / page), "")


def test_the_manuals_name_every_command_and_option():
    for manual in DATA / "sokenban.1", SOURCE / "docs/command-line.md":
        words = set(re.findall(r"[a-z-]+", manual.read_text().replace("\\-", "-")))
        for command, options in options_by_command().items():
            assert_equal((manual.name, {command, *options} - words), (manual.name, set()))


def test_the_german_translation_is_complete():
    require("xgettext", "msgcmp", "msgcat")
    catalogue = SOURCE / "po/de.po"
    patterns = "src/**/*.[ch]", "src/**/*.js", "ui/*.ui", "data/*.in", "data/*.gschema.xml"
    sources = [path for pattern in patterns for path in SOURCE.glob(pattern)]
    keywords = "_", "N_", "CORE_WORDS", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3"
    with tempfile.TemporaryDirectory() as folder:
        template = f"{folder}/sokenban.pot"
        run("xgettext", "--from-code=UTF-8", "-o", template, *(f"-k{k}" for k in keywords), *sources)
        run("msgcmp", catalogue, template)
        run("msgfmt", "--check", "-o", f"{folder}/de.mo", catalogue)

    # msgfmt checks the percent signs, but not the names in braces.
    for entry in run("msgcat", "--no-wrap", catalogue).split("\n\n"):
        lines = re.findall(r"^msg(?:id|str).*", entry, re.MULTILINE)
        assert len({frozenset(re.findall(r"\{\w+\}", line)) for line in lines}) == 1, entry


def test_completion():
    commands = options_by_command()
    assert_equal(set(complete("")), set(commands))
    for command, options in commands.items():
        assert_equal(set(complete(command, "--")), options)
    assert_equal(complete("play", "--resolver", "s"), ["simulate"])
    assert_equal(complete("play", "--resolver", "=", "s"), ["simulate"])
    assert_equal(complete("plan", "--level", "2", "pack.xml", "r"), ["right"])
    assert_equal(complete("plan", "--level", "2", "r"), [])


main(globals())
