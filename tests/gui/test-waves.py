"""A chain through a portal onto ice, by keyboard and by the names that a screen reader has."""

import tap
from editor import launch
from waiting import wait_for, wait_until_equal

CHAIN = """
    #########
    #@A?#---#
    #########
    #B~~~b#-#
    #########
    Under: 1,3=?
"""


def test_a_chain_through_a_portal_is_proposed_stepped_and_played():
    with launch(CHAIN, animations=True) as editor:
        window = editor.window
        editor.press("shift+Right")
        window.find(".*A goes through the portal at 3,1.*B slides to 5,3")
        window.find(r"\d. Box A: 2,1 → 1,3 by the pusher, via the portal at 3,1")
        window.find("Waves 2 to 4: slide")
        window.find("Box B: 2,3 → 5,3 slides 3 cells")

        editor.press(*["period"] * 8)
        window.find("Wave 3: Slide 3,3 → 4,3")

        editor.press("less")
        window.find("Wave 2: Slide 2,3 → 3,3")
        editor.press("F9")
        window.expect_no("Wave 2: Slide")
        window.click("Push Plan")
        window.find("Nothing has moved")
        window.click("Next Wave")
        window.find("Wave 1: Arrive at 2,3")
        editor.press("F6", "greater", "alt+period")
        window.find("Wave 3: Slide 3,3 → 4,3")

        editor.press("F4", "ctrl+g")
        window.find("Thumbnails")
        editor.press("ctrl+g", "F4")
        window.find("Nothing has moved")

        editor.press("F5", "Return")
        window.find("Won: 1 push, 1 move")
        wait_for(lambda: "B slides to 5,3" in window.find("Board$").description, "the move's words")
        editor.press("z", "y", "Left", "Right")
        window.find("3 / 3")


def test_the_board_says_why_a_move_is_rejected():
    with launch("#@AA-'}#") as editor:
        board = editor.window.find("Board$")
        editor.press("F5", "Right", "Right")
        wait_until_equal(
            lambda: board.description,
            "2,0: Pusher. The pusher pushes A. A is too big for the gap at 5,0.",
        )


tap.main(globals())
