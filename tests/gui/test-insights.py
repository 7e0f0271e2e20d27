"""The Insights page, by keyboard and by the names that a screen reader has."""

import tap
from accessible import State
from editor import launch

BROKEN = """
    #######
    #@$#.!#
    #######
"""

CORRIDOR = """
    ######
    #@$-.#
    ######
"""

TRAIN = """
    Needs: chain
    #######
    #@$$.-#
    #######
"""

PINNED = """
    Needs: push:A:crate move:crate..move:A
    #######
    #@A$-.#
    #######
"""

GATED = """
    #########
    #@$~.#?-#
    #=-|-#-?#
    #########
"""


def tab_to(editor, name):
    for _ in range(12):
        editor.press("Tab")
        if editor.window.look_for(name, State.FOCUSED):
            return
    editor.window.find(name, State.FOCUSED)


def test_a_level_is_repaired_and_trimmed_by_keyboard():
    with launch(BROKEN) as editor:
        window = editor.window
        editor.press("F9", "Right", "Right", "space")
        window.find("Painting one cell: Wall")
        editor.press("1")
        window.find("Repairs it: 1 cell")
        window.find("Every answer is proved")
        editor.press("F9")
        tab_to(editor, "3,1: repairs it, in 2 pushes")
        editor.press("Return")
        window.find("Board$", State.FOCUSED)
        editor.press("space")
        window.find("It takes 2 pushes now")

        editor.press("F9", "Left", "space")
        window.find("Trim 1 Part$", State.SENSITIVE)
        tab_to(editor, "Trim: Post at 5,1")
        editor.press("space")
        window.find("Post at 5,1: Kept")
        editor.save()
        assert "Kept cells: 5,1" in editor.path.read_text()
        editor.press("space")
        window.find("Post at 5,1: Goes")
        window.click("Trim 1 Part$")
        window.find("There is nothing to trim")
        editor.expect_rows("####### #@$-.-# #######")


def test_the_mechanics_on_the_board_can_be_pinned_and_trimmed():
    with launch(GATED) as editor:
        window = editor.window
        editor.press("F9")
        window.find("A crate slides.*: ✓ Needed")
        assert not window.look_for("A fall into a pit")
        window.activate("Pin: A step through a gate")
        window.find("A step through a gate: ✗ Pinned, but not needed")
        window.activate("Pin: A step through a gate")
        window.click("Trim$")
        window.find("Portals at 6,1 and 7,2: Goes")


def test_a_pin_that_names_no_mechanic_is_listed_and_can_be_removed():
    with launch(PINNED) as editor:
        window = editor.window
        editor.press("F9")
        window.find("A pushes a crate: ✓ Needed")
        window.find("A crate moves before A moves: ✗ Pinned, but not needed")
        window.activate("Pin: A crate moves before A moves")
        window.expect_no("A crate moves before A moves")
        editor.press("ctrl+z")
        window.find("A crate moves before A moves: ✗ Pinned, but not needed")


def test_what_the_level_is_about_is_one_click_from_a_pin():
    with launch("#@A$-.#") as editor:
        window = editor.window
        editor.press("F9")
        window.find("A pushes a crate: ✓ Needed")
        window.expect_no("A chain push|A box on spikes")
        window.activate("Pin: A pushes a crate")
        window.expect_title("• pack.skb")
        editor.save()
        assert "Needs: push:A:crate\n" in editor.path.read_text()


def test_a_popover_reopens_under_a_pointer_at_rest():
    with launch("#@A-$.#") as editor:
        window = editor.window
        editor.press("shift+Right")
        place = window.find_place("This Must Happen: the Move").centre
        for _ in range(3):
            editor.desktop.click(place)
            window.find("Before Another Move")
            editor.settle()
            editor.press("Escape")
            window.expect_no("Before Another Move")


def test_two_moves_make_an_order():
    with launch("#@A-$.#") as editor:
        window = editor.window
        editor.press("shift+Right")
        window.click("This Must Happen: the Move")
        window.activate("Before Another Move")
        window.expect_no("Before Another Move")
        editor.press("F6", "F5")
        window.find("More for This Playtest")
        editor.press("Right", "Right")
        window.find("2 pushes, 2 moves")
        window.click("This Must Happen: the Last")
        window.find("A reaches 3,0 before A pushes a crate")
        window.activate("Pin$")
        window.expect_no("Before Another Move")
        editor.save()
        assert "Needs: at:A:3:0..push:A:crate\n" in editor.path.read_text()


def test_arrows_choose_a_fact_and_an_order_can_be_given_up():
    with launch("#@A-$.#") as editor:
        window = editor.window
        editor.press("shift+Right")
        window.click("This Must Happen: the Move")
        window.find("A reaches 3,0", State.FOCUSED)
        editor.press("Down")
        window.find("A moves", State.FOCUSED)
        editor.press("space")
        window.find("A reaches 3,0 and A moves in one move")
        window.activate("Before Another Move")
        window.expect_no("Before Another Move")
        editor.press("F6", "F5")
        window.find("More for This Playtest")
        editor.press("Right")
        window.find("1 push, 1 move")
        window.click("This Must Happen: the Last")
        window.find("Only after")
        tab_to(editor, "Only after")
        editor.press("space", "Escape")
        window.expect_no("Before Another Move")
        editor.settle()
        window.expect_no("This Must Happen: the Move")
        editor.press("F6", "shift+Right")
        window.click("This Must Happen: the Move")
        window.find("Before Another Move")
        assert not window.look_for("Only after")
        editor.press("Escape")
        window.expect_no("Before Another Move")
        editor.settle()


def test_the_difficulty_follows_edits_and_steps_through_the_solution():
    with launch(CORRIDOR) as editor:
        window = editor.window
        editor.press("F9")
        window.click("Difficulty$")
        window.find("Difficulty: about")
        window.find("Different shortest solutions: 1")
        tab_to(editor, "Push 1 of 2")
        editor.press("Right")
        window.find("Push 2 of 2", State.FOCUSED)
        editor.press("F6", *["Left", "Up"] * 7, "Down", *["Right"] * 3, "2", "space")
        window.find("The level cannot be won")


def test_a_level_without_pushes_shows_no_choices():
    with launch("#@-}#\n\n#@$.#") as editor:
        window = editor.window
        editor.press("F9")
        window.click("Difficulty$")
        window.find("Difficulty: about")
        window.expect_no("Choices at each push")
        editor.press("F6", "Next")
        window.find("Choices at each push")


def test_a_pin_is_checked_and_its_counter_example_plays():
    with launch(TRAIN) as editor:
        window = editor.window
        editor.press("F9")
        window.find("A chain push: ✓ Needed")
        editor.press("F6", *["Left", "Up"] * 7, "Down", "Right", "Right", "e", "space")
        window.find("A chain push: ✗ Pinned, but not needed")
        window.find("A solution goes round the pin “A chain push”")

        window.activate("Play a Solution Without: A chain push")
        window.find("1 push, 2 moves")
        editor.press("F5")
        window.activate("Pin: A chain push")
        window.expect_no("A chain push")  # one box is left
        editor.save()
        assert "Needs" not in editor.path.read_text()


tap.main(globals())
