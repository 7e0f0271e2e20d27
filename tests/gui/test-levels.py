"""The list of levels, by the mouse, and a level's details."""

import tap
from desktop import SCALE
from editor import launch
from tap import assert_equal
from waiting import wait_for

THREE = "".join(f"Title: {title}\n#@$.#\n\n" for title in ["One", "Two", "Three"])


def save_titles(editor):
    return [level["title"] for level in editor.save()]


def test_a_click_on_a_thumbnail_leaves_the_keys_with_the_board():
    with launch(THREE) as editor:
        editor.press("ctrl+f")
        editor.window.click("2  Two")
        editor.window.find("Level 2 of 3")
        editor.press("ctrl+a", "Delete")
        levels = editor.save()
        assert_equal([level["pieces"] for level in levels], [["-@$--"], ["-----"], ["-@$--"]])


def test_a_thumbnail_is_dragged_to_another_place():
    with launch(THREE) as editor:
        window, desktop = editor.window, editor.desktop
        window.click("2  Two")  # on the first, it would make a double click with the drag
        source, target = (window.find_place(name) for name in ["1  One", "3  Three"])
        edge = target._replace(width=4 * SCALE)

        def is_outlined():
            return any(blue > red + 100 for blue, _, red in desktop.read_pixels(edge))

        def drag_until_seen():
            # It looks first: the outline comes a moment after the pointer has stopped.
            if is_outlined():
                return True
            # Off the centre, so that the dragged picture leaves the left edge in view.
            x, y = source.centre
            for step in range(1, 9):
                desktop.point((x + source.width // 4, y + (target.y - source.y) * step // 8))
            return False

        assert not is_outlined()
        desktop.xdotool("mousemove", *source.centre, "mousedown", 1)
        wait_for(drag_until_seen, "the outline of the place to drop")
        desktop.xdotool("mouseup", 1)
        window.find("3  One")
        assert_equal(save_titles(editor), ["Two", "Three", "One"])


def test_a_deleted_level_comes_back_from_the_toast():
    with launch(THREE) as editor:
        window = editor.window

        def delete_and_undo():
            window.click("More for This Level")
            window.activate("Delete$")
            window.find("Level 1 of 2")
            notice = window.look_for("Level 1 was deleted")
            button = [node for node, name in window.node.walk() if name == "Undo"]
            if notice and button:
                editor.desktop.click(window.locate(button[0]).centre)
            return notice

        wait_for(delete_and_undo, "the toast")
        window.find("Level 1 of 3")


def test_a_title_cannot_move_its_number_or_pile_up():
    pile = "\u0301"
    with launch(f"Title: שלום\n#@$.#\n\nTitle: a{pile * 300}b\n#@$.#\n") as editor:
        editor.window.find("\u200e1  \u2068שלום\u2069$")
        editor.window.find(f"2  a{pile * 3}b$")


def test_details_keep_what_is_not_on_show():
    properties = "".join(f"Name {number}: {number}\n" for number in range(300))
    text = f"Author: {'a' * 70_000}\nNotes: {'word ' * 2000}end\n{properties}#@$.#\n"
    with launch(text) as editor:
        before = editor.save()[0]
        editor.press("F2")
        editor.find_dialog("Level Details")
        editor.type("New")
        editor.press("Return")
        editor.window.find("1  New")
        editor.window.expect_focus()
        assert_equal(len(before["properties"]), 300)
        assert_equal(editor.save()[0], before | {"title": "New"})


def test_the_filter_hides_a_level_without_a_title():
    with launch("Title: Dock\n#@$.#\n\n#@-$.#\n") as editor:
        editor.window.find("2  ")
        editor.window.click("Filter Levels")
        editor.type("do")
        editor.window.expect_no("2  ")
        editor.window.find("1  Dock")


tap.main(globals())
