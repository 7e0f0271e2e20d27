"""Opening and saving, and never losing work."""

import resource
from pathlib import Path

import tap
from accessible import State
from editor import get_rows, launch, load
from samples import CUT_PACK, FOREIGN_MAP, PARTLY_BAD_PACK, ROOM, dedent
from tap import assert_equal
from waiting import wait_for, wait_until_equal

EDITED = ROOM.replace("#--------#", "#!-------#", 1)
MEANINGS = ["Decoration", "Floor", "Wall", "Post", "Spikes", "Goal", "Crate", "Pusher"]
CHANGED_ON_DISK = "Another program has changed this file"


def paint_post(editor):
    editor.press(*["Left", "Up"] * 12, "Right", "Down", "3", "space")
    wait_for(lambda: editor.window.title.startswith("•"), "the mark of unsaved work")


def open_file(editor, name, text):
    (editor.home / name).write_text(text)
    editor.window.expect_focus()
    editor.press("ctrl+o")
    editor.choose_file("Open a Pack", editor.home / name)


def list_recovery_copies(editor):
    return list(editor.home.glob(".local/state/sokenban/recovery/*.xml"))


def kill_and_recover(editor, name, *files):
    wait_for(lambda: list_recovery_copies(editor), "a recovery copy")
    editor.kill()
    editor.start(*files)
    assert editor.find_dialog("Recover Unsaved Work").read(f"(?s).*\n{name}$")
    editor.answer("Recover Unsaved Work", "Recover")
    editor.window.expect_title("• " + name)
    editor.window.expect_focus()


def test_a_named_pack_is_recovered_after_a_kill():
    with launch(ROOM) as editor:
        paint_post(editor)
        kill_and_recover(editor, "pack.skb", editor.path)
        assert_equal(len(editor.list_windows()), 1)
        assert_equal(editor.path.read_text(), dedent(ROOM))
        editor.expect_rows(EDITED)
        wait_until_equal(lambda: list_recovery_copies(editor), [])


def test_a_large_pack_is_recovered_after_a_kill():
    with launch(ROOM + "\n" * 600_000) as editor:
        editor.window.expect_title("pack.skb")
        editor.window.expect_focus()
        paint_post(editor)
        kill_and_recover(editor, "pack.skb")
        editor.expect_rows(EDITED)


def test_an_untitled_pack_is_recovered_after_a_kill():
    with launch() as editor:
        editor.press("ctrl+n")
        paint_post(editor)
        kill_and_recover(editor, "Untitled")
        editor.press("ctrl+s")
        editor.choose_file("Save the Pack", editor.home / "found.xml")
        editor.window.expect_title("found.xml")
        assert_equal(get_rows(load(editor.home / "found.xml")[0])[1], "#!---------#")


def test_the_recovery_copy_of_every_release_is_recovered():
    copies = list(Path(__file__).resolve().parents[1].glob("release-*/recovery/*.xml"))
    assert copies
    for copy in copies:
        with launch(recovery=copy.parent) as editor:
            editor.answer("Recover Unsaved Work", "Recover")
            editor.window.expect_title("• Kept sample")
            editor.window.expect_focus()
            editor.press("ctrl+shift+s")
            editor.choose_file("Save the Pack", editor.home / "found.xml")
            editor.window.expect_title("Kept sample")
            assert_equal(load(editor.home / "found.xml"), load(copy))


def test_closing_with_unsaved_work_asks():
    with launch(ROOM) as editor:
        paint_post(editor)
        editor.window.click("Close$")
        editor.answer("Save Changes", "Cancel")
        editor.window.expect_focus()
        assert_equal(editor.window.title, "• pack.skb")
        editor.press("ctrl+w")
        editor.answer("Save Changes", "Discard")
        editor.expect_exit()
        assert_equal(editor.path.read_text(), dedent(ROOM))
        assert_equal(list_recovery_copies(editor), [])

        editor.start(editor.path)
        paint_post(editor)
        editor.press("ctrl+q")
        editor.answer("Save Changes", "Save")
        editor.expect_exit()
        assert_equal(get_rows(load(editor.path)[0]), EDITED.split())


def test_a_bad_file_names_its_place_and_harms_nothing():
    with launch(ROOM) as editor:
        open_file(editor, "cut.xml", CUT_PACK)
        editor.answer(r".*cut\.xml:3: ", "Close")
        editor.window.expect_focus()
        editor.expect_rows(ROOM)

        open_file(editor, "partly.xml", PARTLY_BAD_PACK)
        editor.answer(r"Level 2 was left out.*partly\.xml:3: ", "Close")
        editor.window.expect_focus()
        editor.press("ctrl+s")
        editor.answer("The file was only partly read", "Cancel")
        editor.window.expect_focus()
        assert_equal((editor.home / "partly.xml").read_text(), PARTLY_BAD_PACK)


def test_a_failed_save_says_so_and_keeps_the_old_file():
    with launch(ROOM) as editor:
        paint_post(editor)
        limits = resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (20, limits[1]))
        editor.press("ctrl+w")
        editor.answer("Save Changes", "Save")
        assert editor.find_dialog("The Pack Was Not Saved").read(r".*pack\.skb.*File too large")
        editor.answer("The Pack Was Not Saved", "Cancel")
        editor.window.expect_focus()
        assert_equal(editor.window.title, "• pack.skb")
        assert_equal(editor.path.read_text(), dedent(ROOM))
        assert_equal(list(editor.home.glob("*pack*")), [editor.path])

        resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, limits)
        editor.expect_rows(EDITED)


def test_a_file_changed_on_disk_is_not_overwritten_silently():
    theirs = "Title: Theirs\n#@$.#\n"
    with launch(ROOM) as editor:
        window = editor.window
        paint_post(editor)
        assert_equal(window.read(CHANGED_ON_DISK), [])
        editor.path.write_text(theirs)
        window.find(CHANGED_ON_DISK)
        editor.press("ctrl+s")
        editor.answer("Another program has changed the file", "Cancel")
        window.click("Reload")
        editor.answer("Discard Your Changes", "Discard and Reload")
        window.find("1  Theirs")
        window.expect_no(CHANGED_ON_DISK)
        assert_equal(editor.path.read_text(), theirs)


def test_a_deleted_file_is_unsaved_work():
    with launch(ROOM) as editor:
        editor.path.unlink()
        editor.window.find("The pack was deleted or moved")
        editor.window.expect_title("• pack.skb")
        editor.press("ctrl+w")
        editor.answer(".*may be its last copy", "Save")
        editor.expect_exit()
        assert_equal(editor.path.read_text(), dedent(ROOM))


def test_a_chosen_encoding_lasts_through_a_reload():
    with launch(ROOM) as editor:
        editor.path.write_text("Title: Дом\n#@$.#\n", encoding="cp1251")
        editor.window.click("Reload")
        dialog = editor.find_dialog("Title: Äîì")
        dialog.click("Encoding")
        dialog.find("Greek")
        editor.press(*["Down"] * 5, "Return")
        dialog.find("Title: Дом")
        dialog.click("Open$")
        editor.window.find("1  Дом")
        editor.path.write_text("Title: Мост\n#@$.#\n", encoding="cp1251")
        editor.window.click("Reload")
        editor.window.find("1  Мост")


def test_a_large_file_is_read_beside_the_window():
    with launch(ROOM) as editor:
        open_file(editor, "large.skb", "Title: Large\n#@$.#\n" + "\n" * 600_000)
        editor.window.expect_title("large.skb")
        editor.window.find("1  Large")


def test_recent_files_reopen_by_the_mouse_and_at_the_start():
    with launch(ROOM, remembers=True) as editor:
        open_file(editor, "other.skb", "#@$.#\n")
        editor.window.expect_title("other.skb")
        editor.window.click("Recent and Shipped Packs")
        editor.window.click_in_menu("pack.skb$", below="Recent and Shipped Packs")
        editor.window.expect_title("pack.skb")
        editor.quit()
        editor.start()
        editor.window.expect_title("pack.skb")


def test_a_foreign_map_asks_what_its_tiles_are():
    with launch(ROOM) as editor:
        open_file(editor, "foreign.tmx", FOREIGN_MAP)
        dialog = editor.find_dialog("What Are These Tiles")
        assert not dialog.find("Open$").has(State.SENSITIVE)
        dialog.expect_named_controls()

        for tile, meaning in enumerate(["Wall", "Pusher", "Crate", "Goal"]):
            dialog.click(f"dungeon:{tile}")
            dialog.find("Floor$")
            editor.press(*["Down"] * MEANINGS.index(meaning), "Return")
            dialog.expect_no("Floor$")
        dialog.click("Open$")
        editor.window.expect_title("foreign.tmx")
        editor.window.expect_focus()
        editor.press("ctrl+c")
        wait_until_equal(editor.desktop.read_clipboard, "#@$.#\n")


def test_foreign_glyphs_are_asked_for_in_the_chosen_encoding():
    with launch(ROOM) as editor:
        open_file(editor, "old.txt", "#@$.#\n")
        editor.window.expect_title("old.txt")
        text = "Title: Дом\n######\n#@o .#\n######\n"
        editor.path.with_name("old.txt").write_text(text, encoding="utf-16-be")
        editor.window.click("Reload")
        dialog = editor.find_dialog(r"\(Not readable in this encoding")
        dialog.click("Encoding")
        dialog.find("Greek")
        editor.press("End", "Return")
        dialog.find("Title: Дом")
        dialog.click("Open$")

        dialog = editor.find_dialog("What Are These Glyphs")
        assert not dialog.find("Open$").has(State.SENSITIVE)
        dialog.expect_named_controls()
        dialog.click("Glyph “o”")
        dialog.find("Floor$")
        editor.press(*["Down"] * 4, "Return")
        dialog.find("The board with these answers")
        dialog.click("Open$")
        editor.window.find("1  Дом")
        editor.window.expect_focus()
        editor.press("ctrl+c")
        wait_until_equal(
            editor.desktop.read_clipboard, "Title: Дом\nPush-limit: 1\n######\n#@$-.#\n######\n"
        )


tap.main(globals())
