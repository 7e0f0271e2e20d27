"""The Export dialog: once, to targets, and its questions."""

import re

import tap
from editor import get_rows, launch, load
from tap import assert_equal
from waiting import wait_for

PACK = """
    Sokenban-target: xml final-only = .hidden/final.xml

    Status: final
    #@-$.#

    #@.$#
"""
MAPS = """
    Collection: Night Shift
    Sokenban-target: folder name-by-id = maps

    Title: The Dock
    #######
    #@-$-.#
    #-----#
    #######

    Status: cut
    #@$.#
"""


def export_all(editor):
    editor.window.expect_focus()
    editor.press("ctrl+shift+e")


def find_button(dialog, name):
    """The dialog and its title have that name too."""
    return next(node for node, text in dialog.node.walk() if text == name and "button" in node.role)


def test_two_buttons_pressed_in_haste_start_one_export():
    """A button that is pressed by a key acts a moment later, even if it has been disabled by then."""
    with launch("Sokenban-target: skb = levels.skb\n\n#@$.#\n") as editor:
        editor.press("ctrl+e")
        dialog = editor.find_dialog("Once")
        for button in [find_button(dialog, "Export All"), find_button(dialog, "Export")]:
            button.activate()
        wait_for(lambda: list(editor.home.rglob(".exported-by-sokenban")), "an export")
        editor.window.expect_focus()
        editor.settle()
        assert_equal(len(list(editor.home.rglob(".exported-by-sokenban"))), 1)


def test_a_long_name_of_a_format_is_shown_whole():
    name = "Folder of Tiled Maps"

    def find_label():
        return next((node for node, text in dialog.node.walk() if text == name and node.role == "label"), None)

    with launch(PACK) as editor:
        editor.window.click("Export…")
        dialog = editor.find_dialog("Once")
        dialog.click("Format")
        in_list = dialog.locate(wait_for(find_label, "the list of formats")).width
        editor.press("Down", "Down", "Down", "Return")
        dialog.find("A map for each level")
        dialog.expect_no("Game Kit")
        editor.settle()
        assert_equal(dialog.locate(find_label()).width, in_list)
        dialog.click("Close")


def test_targets_are_added_checked_and_written():
    with launch(PACK) as editor:
        editor.window.click("Export…")
        dialog = editor.find_dialog("⚠ 1 level has problems")
        dialog.click("Keep as Target")
        dialog.find("export/pack.html")
        dialog.click("Export All")
        editor.answer(".*/.hidden/final.xml", "Write There")
        editor.answer("Errors Stopped 1 Target", "Cancel")
        dialog.find(".*Not written, since its levels have errors")
        final = editor.home / ".hidden/final.xml"
        assert_equal(len(load(final)), 1)
        assert not (editor.home / "export").exists()
        dialog.click("Close")

        # The place has consent now, so only the errors are asked about.
        export_all(editor)
        editor.answer("Errors Stopped 1 Target", "Export Anyway")
        editor.window.expect_focus()
        assert (editor.home / "export/pack.html").exists()
        assert "<target" not in final.read_text()

        editor.save()
        assert "Sokenban-target: html = export/pack.html\n" in editor.path.read_text()


def test_export_on_save_asks_only_when_stopped_and_holds_the_window_open():
    with launch("Sokenban-target: skb = game/levels.skb\n\n#@-$.#\n") as editor:
        exported = editor.home / "game/levels.skb"
        editor.press("F10")
        editor.window.activate("Export on Save")
        editor.window.expect_focus()
        editor.save()
        editor.window.find("Exported 1 target")
        assert_equal(len(editor.list_windows()), 1)
        assert not editor.window.title.startswith("•")
        given = re.search("Id: .*", editor.path.read_text())
        assert given and given[0] in exported.read_text()

        exported.write_text("my own")
        editor.save()
        editor.answer("“levels.skb” was changed", "Cancel")
        editor.find_dialog("Once").click("Close")
        editor.window.expect_focus()
        editor.window.expect_notice("Saved, but not every target", editor.save)
        assert_equal(len(editor.list_windows()), 1)
        assert_equal(exported.read_text(), "my own")

        exported.unlink()
        editor.press("ctrl+z")
        editor.press("ctrl+q")
        editor.answer("Save Changes", "Save")
        editor.expect_exit()
        assert_equal(get_rows(load(exported)[0]), ["#@-$.#"])


def test_once_asks_only_about_what_is_not_its_own():
    with launch(MAPS) as editor:
        page = editor.home / "export/pack.html"
        page.parent.mkdir()
        page.write_text("my home page")
        for answer in "Cancel", "Export Anyway", None:
            editor.window.expect_focus()
            editor.press("ctrl+e")
            dialog = editor.find_dialog("Once")
            dialog.desktop.click(dialog.locate(find_button(dialog, "Export")).centre)
            if answer is not None:
                editor.answer("“pack.html” is not an export of this pack", answer)
            if answer == "Cancel":
                dialog.find(".*Not written")
                assert_equal(page.read_text(), "my home page")
                dialog.click("Close")
        editor.window.expect_focus()
        editor.save()
        game_id = re.search("Game id: (night-shift-.*)", editor.path.read_text())
        assert game_id and game_id[1] in page.read_text()
        assert "Sokenban-target: html" not in editor.path.read_text()


def test_a_change_in_a_map_is_taken_into_the_pack():
    with launch(MAPS) as editor:
        export_all(editor)
        dock = editor.home / "maps/the-dock.tmx"
        wait_for(dock.exists, "the map")
        text = dock.read_text().replace("2,1,1,1,1,1,2,\n2,2", "2,2,1,1,1,1,2,\n2,2")
        dock.write_text(text.replace("</map>", '<objectgroup name="Lamps"/></map>'))

        export_all(editor)
        editor.find_dialog("The level in “the-dock.tmx” was changed").find("Take Changes into Pack")
        editor.press("Return")
        editor.window.expect_focus()
        levels = editor.save()
        assert_equal((levels[0]["id"], get_rows(levels[0])[2]), ("the-dock", "##----#"))
        assert "Lamps" in dock.read_text()
        assert_equal(len(load(editor.home / "maps")), 1)


def test_a_partly_read_pack_stops_as_the_command_does():
    with launch(MAPS.replace("#@$.#", "#@$.&#")) as editor:
        editor.answer("Level 2 was left out", "Close")
        export_all(editor)
        editor.answer("The file was only partly read", "Cancel")
        editor.find_dialog("⚠ The file was only partly read").click("Close")
        assert not (editor.home / "maps").exists()


tap.main(globals())
