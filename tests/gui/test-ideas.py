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


tap.main(globals())
