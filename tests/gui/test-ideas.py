"""The Ideas page: a new level is made around a locked cell."""

import tap
from accessible import State
from editor import get_rows, launch
from tap import assert_equal

ROOM = """
    ######
    #@---#
    #-$--#
    #--.-#
    #----#
    ######
"""


def test_an_idea_is_played_and_taken():
    with launch(ROOM) as editor:
        window = editor.window
        editor.press("q", "Down", "Right", "space")
        window.find("Unlock All Cells", State.SENSITIVE)
        editor.press("ctrl+i", "space")
        window.find("Choose an idea")
        window.click(r"Difficulty \d")
        window.find("Trying an idea")
        window.find("✓ Solvable in")
        editor.desktop.resize_window(720, 480)
        window.click("Watch the Solution")
        window.find("Won: ")
        window.find("Trying an idea")
        window.click("Take$")
        window.expect_no("Trying an idea")

        rows = get_rows(editor.save()[0])
        assert_equal(rows[1][1], "@")
        assert rows != ROOM.split()
        editor.press("ctrl+z")
        editor.expect_rows(ROOM)


def test_the_options_have_names_and_reach_the_search():
    with launch(ROOM) as editor:
        window = editor.window
        editor.press("ctrl+i")
        window.find("Find Ideas")
        window.expect_named_controls()
        window.click("Options$")
        window.find("Other pins")
        editor.press("Tab", "space")
        window.activate("Domino")
        window.find("Domino", State.PRESSED)
        window.expect_named_controls()
        editor.press("shift+Tab", "space")
        window.find("Other pins")
        editor.press(*["Tab"] * 9)
        window.find("Other pins", State.FOCUSED)
        editor.type("push:A:crate")
        window.find("A pushes a crate")
        window.expect_named_controls()
        editor.press("Escape")
        window.find(r"Options \(2\)")
        window.click("Find Ideas")
        window.find("The need “push:A:crate” takes a crate")


def test_a_new_level_has_the_chosen_size():
    with launch(ROOM) as editor:
        editor.window.click("More for This Level")
        editor.window.activate("Size of New Levels")
        editor.window.activate("7 × 7")
        editor.window.expect_no("7 × 7$")
        editor.press("ctrl+t")
        editor.window.find("Level 2 of 2")
        rows = get_rows(editor.save()[1])
        assert_equal((len(rows[0]), len(rows)), (7, 7))


tap.main(globals())
