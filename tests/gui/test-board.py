"""The rulers, the board's edges and the side panels, by the mouse."""

import tap
from accessible import State
from board import Board
from editor import launch
from waiting import wait_for, wait_until_equal

ROOM = """
    ######
    #@AA-#
    #-aa-#
    ######
"""


def test_an_edge_is_dragged_and_a_ruler_inserts_a_column():
    with launch(ROOM) as editor:
        window, desktop = editor.window, editor.desktop
        board = Board(window)
        x, y = board.locate_beyond((5, 1), (1, 0), 5)
        desktop.drag((x, y), (x + board.size, y))
        window.find("7 × 4")

        board = Board(window)
        desktop.click(board.locate_beyond((3, 0), (0, -1), 18))
        window.find("Insert Column Left").activate()
        window.find("8 × 4")
        window.find("Board$", State.FOCUSED)
        editor.expect_rows("######## #@AAA--# #-aaa--# ########")

        editor.press("ctrl+z", "ctrl+z", *["Left", "Up"] * 6, "Down", "alt+Up")
        window.find("6 × 5")
        editor.settle()  # the board has grown under the pointer, which must not take over
        editor.press("ctrl+Delete")
        window.find("5 × 5")
        editor.expect_rows("##### ----# @AA-# -aa-# #####")


def test_a_right_click_on_a_plus_does_nothing():
    with launch("#@$.#") as editor:
        editor.press("ctrl+r")
        dialog = editor.find_dialog("Resize")
        spin = dialog.locate(next(node for node, _ in dialog.node.walk() if node.role == "spin button"))
        plus = (spin.x + spin.width - spin.height // 2, spin.centre[1])
        editor.desktop.click(plus, button=3)
        editor.desktop.click(plus)
        dialog.find(".*5 × 2")
        editor.press("Escape")
        editor.window.expect_focus()


def test_the_panels_are_resized_hidden_and_folded():
    with launch(ROOM) as editor:
        window, desktop = editor.window, editor.desktop
        canvas = window.find("Board$")
        before = window.locate(canvas)
        x, y = before.x - 1, before.centre[1]
        desktop.drag((x, y), (x + 60, y))
        wait_until_equal(lambda: window.locate(canvas).x, before.x + 60)
        window.click("Show the Side Panel")
        wait_for(lambda: window.locate(canvas).width > before.width, "a wider board")
        window.click("Show the Side Panel")
        window.find("Show the Side Panel", State.PRESSED)

        desktop.resize_window(720, 480)
        wait_until_equal(lambda: window.look_for("Show the (Levels|Side)", State.PRESSED), None)
        window.click("Show the Levels")
        window.find("Show the Levels", State.PRESSED)
        editor.press("F4")
        window.find("Show the Side Panel", State.PRESSED)
        assert window.look_for("Show the Levels", State.PRESSED) is None


tap.main(globals())
