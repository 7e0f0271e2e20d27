"""The pointer on the canvas."""

from itertools import product

import tap
from accessible import State
from board import Board
from desktop import CORNER, Rect
from editor import get_rows, launch, load
from samples import ROOM
from exporting import export
from tap import assert_equal
from waiting import wait_for, wait_until_equal

HOOK = """
    ##########
    #--------#
    #-A----@-#
    #-AA--!--#
    #---^----#
    #------.-#
    ##########
"""

PILLAR = """
    ##########
    #--------#
    #-@------#
    #----#---#
    #--------#
    #--------#
    ##########
"""


def test_paint_propose_reject_export():
    with launch(ROOM) as editor:
        window, board = editor.window, Board(editor.window)

        def read_steps():
            return sorted(window.read(r"\d+\. "))

        window.click("Box A")
        board.drag((3, 2), (3, 3))
        board.click((4, 3))
        editor.press("shift+Right")
        window.find("Legal: 2 boxes move")
        steps = [
            "1. Pusher: 2,2 → 3,2",
            "2. Box A: 3,2 → 4,2 by the pusher",
            "3. Box A: 3,3 → 4,3",
            "4. Box B: 4,3 → 5,3 by A",
        ]
        wait_until_equal(read_steps, steps)

        window.click("Post")
        board.click((5, 3))
        window.find("Rejected: nothing moves")
        window.find(".*A pushes B.*B hits the post at 5,3")
        wait_until_equal(read_steps, steps[:3] + ["4. Box B: 4,3 → 5,3 blocked: Post"])

        painted = """
            ##########
            #--------#
            #-@A-----#
            #--AB!---#
            #-----.--#
            #--------#
            ##########
        """.split()
        for choice, name in [("Tiled Map", "level.tmx"), ("XML Pack", "pack.xml")]:
            levels = export(editor, choice, editor.home / name)
            assert_equal([get_rows(level) for level in levels], [painted])
        assert (editor.home / "sokenban-tiles.png").read_bytes().startswith(b"\x89PNG")


def test_portals_gates_and_a_weight():
    with launch(ROOM) as editor:
        window, board = editor.window, Board(editor.window)
        window.expect_no("Portal 1")
        window.click("More Materials")
        window.activate("Portal 1")
        window.find("Portal 1", State.PRESSED)
        board.click((1, 1))
        board.click((8, 1))
        wait_until_equal(lambda: board.canvas.description, "8,1: Portal 1 (to 1,1)")

        editor.press("h", "ctrl+3")
        board.click((4, 1))
        editor.press("s")
        board.click((4, 3))

        def read_gate():
            x, y = board.locate((4, 1)).centre
            return editor.desktop.read_pixels(Rect(x, y - board.size // 3, 1, 1))[0]

        assert min(read_gate()) < 128
        window.click("Box A")
        for name in ["Portal 2", "Gate 3", "Plate 3"]:
            window.find(name)
        board.click((4, 3))
        wait_for(lambda: min(read_gate()) > 200, "the gate to open")

        editor.press("w")
        window.find("Push Limit")
        editor.press("2", "Return")
        window.find("Set the Limit to 2")
        editor.press("Return")
        window.expect_no("Push Limit")
        board.point((4, 1))
        window.find(r"4,1: Gate 3 \(open\)")
        board.point((4, 3))
        window.find(r"4,3: Box A \(weight 2\), Plate 3 \(pressed\)")
        level = editor.save()[0]
        assert_equal((level["weights"], level["push_limit"]), ({"A": 2}, 2))
        assert_equal(level["channels"][1], "-1--3---1-")

        editor.press("F5")
        window.click("Push limit 2")
        window.find("Push Limit")
        editor.press("5", "Return")
        window.find("Push limit 5")
        editor.press("F5")
        window.click("Push limit 5")
        window.find("Push Limit")
        editor.press("0", "Return")
        window.expect_no("Push [Ll]imit")
        window.find("Board$", State.FOCUSED)
        editor.press("ctrl+z")
        assert_equal(editor.save()[0]["push_limit"], 5)


def test_a_box_is_dragged_whole():
    with launch(HOOK) as editor:
        board = Board(editor.window)
        editor.press("m")
        board.drag((2, 3), (3, 3), (4, 4))
        level = editor.save()[0]
        assert_equal(level["pieces"][2:5], ["-------@--", "----A-----", "----AA----"])
        assert_equal(level["terrain"][4], "#---^----#")
        editor.press("ctrl+z")
        editor.expect_rows(HOOK)


def test_a_bad_drop_is_refused_and_escape_cancels():
    with launch(HOOK) as editor:
        board = Board(editor.window)
        editor.press("m")
        reason = r"A box may not stand at 6,3 \(Post\)"
        editor.window.expect_notice(reason, lambda: board.drag((2, 3), (5, 3)))
        editor.expect_rows(HOOK)

        board.hold((2, 3), (4, 2))
        editor.press("Escape")
        board.release()
        editor.expect_rows(HOOK)


def test_a_fast_drag_is_unbroken_and_one_step():
    with launch(ROOM) as editor:
        board = Board(editor.window)
        start, end = board.locate((1, 1)).centre, board.locate((8, 1)).centre
        editor.desktop.xdotool("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)
        board.drag((1, 3), (8, 3), (8, 5))
        board.click((4, 3), button=3)
        editor.expect_rows("""
            ##########
            ##########
            #-@------#
            ####-#####
            #-----.-##
            #-------##
            ##########
        """)
        editor.press("ctrl+z", "ctrl+z", "ctrl+z")
        editor.expect_rows(ROOM)


def find_drawn_wall(board, cell):
    """The first and the last pixel of a lone wall along each axis, or None until it is drawn."""
    (x, y), reach = board.locate(cell).centre, board.size * 3 // 4
    across = board.desktop.read_pixels(Rect(x - reach, y, 2 * reach, 1))
    down = board.desktop.read_pixels(Rect(x, y - reach, 1, 2 * reach))
    edges = []
    for middle, line in [(x, across), (y, down)]:
        dark = [middle - reach + index for index, colour in enumerate(line) if max(colour) < 128]
        if not dark or dark[-1] - dark[0] + 1 != len(dark) or abs(len(dark) - board.size) > 1:
            return None
        edges.append((dark[0], dark[-1]))
    return edges


def test_a_click_in_a_corner_hits_the_cell_that_is_drawn_there():
    with launch(PILLAR) as editor:
        editor.press("3")
        for zoom in [["ctrl+minus"] * 6, ["ctrl+0", "ctrl+minus"], ["ctrl+plus"] * 3]:
            editor.press(*zoom)
            board = Board(editor.window, zoomed=True)
            editor.desktop.point(CORNER)
            wall = wait_for(lambda: find_drawn_wall(board, (5, 3)), "the wall to be drawn")
            (left, right), (top, bottom) = wall
            # The display may put the pointer a hair before the pixel that was asked for.
            for corner in product([left + 1, right], [top + 1, bottom]):
                editor.desktop.click(corner)
                wait_until_equal(lambda: board.canvas.description, "5,3: Post")
                editor.press("ctrl+z")
                wait_until_equal(lambda: board.canvas.description, "5,3: Wall")


def test_the_verdict_follows_an_edit():
    with launch(ROOM.replace("#-@---", "#-@-$-")) as editor:
        window, board = editor.window, Board(editor.window)
        window.find("✓ Solvable in 4 pushes")
        editor.press("6")
        board.click((6, 3))
        window.find("✓ Solvable in 1 push")
        editor.press("3")
        board.click((6, 4))
        window.find("✗ Unsolvable")
        window.find("1 .*, ✗ Unsolvable")
        editor.press("ctrl+z", "ctrl+z")
        window.find("✓ Solvable in 4 pushes")


tap.main(globals())
