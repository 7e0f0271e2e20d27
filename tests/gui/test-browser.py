"""Play in Browser, with programs that only note what they are handed."""

import os
import re
from urllib.parse import unquote, urlparse

import tap
from editor import launch
from tap import assert_equal, require, run
from waiting import wait_for

PACK = """
    Title: Scrapped
    Status: cut
    #@$.#

    Title: Kept
    Remarks: Between us
    Notes: Won by rlrR
    #@-$.#

    Title: Doubtful
    Status: cut
    #@--$.#

    Title: Last
    #@---$.#
"""

HANDLER = """[Desktop Entry]
Type=Application
Name={name}
Exec=sh {script} {name} %U
"""
DEFAULTS = """[Default Applications]
x-scheme-handler/https=browser.desktop
text/html=code-editor.desktop
"""


def set_up_desktop(downloads):
    def prepare(home):
        applications, script = home / ".local/share/applications", home / ".note"
        applications.mkdir(parents=True)
        script.write_text('printf "%s\\n" "$@" >~/.noting && mv ~/.noting ~/.noted\n')
        for name in ["browser", "code-editor"]:
            (applications / f"{name}.desktop").write_text(HANDLER.format(name=name, script=script))
        (home / ".config/mimeapps.list").write_text(DEFAULTS)
        (home / ".config/user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="$HOME/{downloads}"\n')
        (home / downloads).mkdir()

    return prepare


def play(editor):
    """The one file that the browser gets."""
    noted = editor.home / ".noted"
    editor.window.expect_focus()
    editor.press("F10")
    editor.window.activate("Play in Browser")
    wait_for(noted.exists, "a program to be started")
    program, address = noted.read_text().splitlines()
    noted.unlink()
    assert_equal(program, "browser")
    return editor.home / unquote(urlparse(address).path)


def list_titles(page):
    return re.findall("Scrapped|Kept|Doubtful|Last(?=\")", page.read_text())


def test_the_browser_gets_one_file_that_opens_at_the_present_level():
    require("chromium")
    with launch(PACK, prepare=set_up_desktop("Мои загрузки")) as editor:
        downloads = editor.home / "Мои загрузки"
        page = play(editor)
        assert_equal(list_titles(page), ["Scrapped", "Kept", "Last"])
        assert "Between us" not in page.read_text() and "Won by" not in page.read_text()

        editor.press("Page_Down", "Page_Down")
        editor.window.find("Level 3 of 4")
        assert_equal(play(editor), page)
        assert_equal(list(downloads.iterdir()), [page])
        assert_equal(list_titles(page), ["Kept", "Doubtful", "Last"])
        shown = run(
            *["chromium", "--headless", "--disable-background-networking"],
            *["--no-sandbox"] * (os.geteuid() == 0),
            *[f"--user-data-dir={editor.home}/.chromium", "--dump-dom", page.as_uri()],
        )
        assert re.search('id="level-title"[^>]*>[^<]*Doubtful', shown)

        editor.quit()
        assert_equal(list(downloads.iterdir()), [])


def test_no_file_of_the_user_is_touched():
    with launch(PACK, prepare=set_up_desktop(".hidden")) as editor:
        own, link = editor.home / "sokenban-preview.html", editor.home / "sokenban-preview-2.html"
        own.write_text("mine")
        link.symlink_to("nowhere")
        edited = play(editor)
        assert_equal(edited, editor.home / "sokenban-preview-3.html")
        text = edited.read_text().replace("Kept", "Mine")
        edited.write_text(text)
        left = play(editor)

        # What a crash leaves is used again.
        editor.kill()
        editor.start(editor.path)
        assert_equal(play(editor), left)
        editor.quit()
        assert_equal(set(editor.home.glob("*.html")), {own, link, edited})
        assert_equal([own.read_text(), link.exists(), edited.read_text()], ["mine", False, text])


tap.main(globals())
