"""Choosing a look, and painting a skin."""

import re
import struct
import zlib

import tap
from accessible import State
from desktop import Rect
from editor import launch
from samples import ROOM
from tap import assert_equal
from waiting import wait_for, wait_until_equal


def write_skin(path, colour):
    """A common skin of one colour."""

    def chunk(kind, content):
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 16, 16, 8, 2, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress((b"\0" + colour * 16) * 16))
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b""))


def read_middle(editor):
    x, y = editor.window.find_place("Board$").centre
    return editor.desktop.read_pixels(Rect(x + 9, y + 9, 1, 1))[0][::-1]


def read_skin(path):
    return re.findall("^Skin: (.*)", path.read_text(), re.MULTILINE)


def open_dialog(editor):
    editor.press("F10")
    editor.window.activate("Change the Look…")
    return editor.find_dialog("Change the Look$")


def test_a_look_is_chosen_and_undone():
    with launch(ROOM) as editor:
        plain = read_middle(editor)
        dialog = open_dialog(editor)
        dialog.click("Dungeon")
        dialog.click("Close")
        editor.window.expect_focus()
        wait_for(lambda: read_middle(editor) != plain, "another floor")
        editor.save()
        assert_equal(read_skin(editor.path), ["dungeon"])
        editor.press("ctrl+z")
        wait_until_equal(lambda: read_middle(editor), plain)


def test_the_board_follows_a_template_that_is_painted():
    with launch(ROOM) as editor:
        skin = editor.home / "skin.png"
        plain = read_middle(editor)
        open_dialog(editor).click("Write a Template…")
        editor.choose_file("Write a Template", skin)
        wait_for(skin.exists, "the template")
        for colour in (b"\xc0\x20\x30", b"\x20\x30\xc0"):
            write_skin(skin, colour)
            wait_until_equal(lambda: read_middle(editor), colour)
        editor.window.expect_notice("The skin cannot be used.*damaged", lambda: skin.write_text("half"))
        wait_until_equal(lambda: read_middle(editor), plain)
        write_skin(skin, colour)
        wait_until_equal(lambda: read_middle(editor), colour)


def test_the_notice_goes_when_the_skin_recovers():
    pack = "Collection: A\nSkin: skin.png\n\n#######\n#@$--.#\n#######\n"
    with launch(pack, prepare=lambda home: write_skin(home / "skin.png", b"abc")) as editor:
        skin, notice = editor.home / "skin.png", "The skin cannot be used"
        editor.window.expect_notice(notice, lambda: skin.write_text("half"))
        # Under the pointer, a notice does not go by itself.
        editor.desktop.point(editor.window.locate(editor.window.find(notice)).centre)
        write_skin(skin, b"abc")
        editor.window.expect_no(notice)


def test_save_as_keeps_the_path_true():
    colour = b"\xc0\x20\x30"
    pack = "Collection: A\nSkin: skin.png\n\n#######\n#@$--.#\n#######\n"
    with launch(pack, prepare=lambda home: write_skin(home / "skin.png", colour)) as editor:
        copy = editor.home / "other" / "copy.skb"
        copy.parent.mkdir()
        editor.press("ctrl+shift+s")
        editor.choose_file("Save the Pack", copy)
        wait_for(copy.exists, "the copy")
        assert_equal(read_skin(copy), ["../skin.png"])
        wait_until_equal(lambda: read_middle(editor), colour)
        assert not editor.window.title.startswith("•")
        assert editor.window.look_for("Undo", State.SENSITIVE) is None


tap.main(globals())
