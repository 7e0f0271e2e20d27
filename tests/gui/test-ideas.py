"""The Ideas page: a level is repaired around a locked cell."""

import tap
from accessible import State
from editor import get_rows, launch
from tap import assert_equal

BROKEN = """
    Title: Mine
    #######
    #@$#.-#
    #######
"""


def test_an_idea_is_played_and_taken():
    with launch(BROKEN) as editor:
        window = editor.window
        editor.press("q", "Down", "Right", "space")
        window.find("Unlock All Cells", State.SENSITIVE)
        window.click("New levels$")
        window.find("Repaired$")
        editor.press("End", "Return")
        window.click("Find Ideas$")
        window.find("1 cell changed")
        window.click("1 cell changed")
        window.find("Trying an idea")
        window.click("Take$")
        window.expect_no("Trying an idea")
        level = editor.save()[0]
        assert_equal(level["title"], "Mine")
        assert get_rows(level)[1].startswith("#@") and get_rows(level)[1] != "#@$#.-#"
        editor.press("ctrl+z")
        editor.expect_rows("####### #@$#.-# #######")


tap.main(globals())
