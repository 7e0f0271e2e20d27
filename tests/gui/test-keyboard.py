"""The keyboard, the clipboard, and what a screen reader is told."""

import subprocess
from contextlib import contextmanager

import tap
from accessible import State
from desktop import require_x11
from editor import get_rows, launch, load
from samples import CLASSIC_BOARD, ROOM, dedent
from tap import assert_equal
from waiting import wait_until_equal

CORRIDOR = """
    #######
    #@-A-a#
    #######
"""

# Each page, and a text that it shows.
INSIGHTS = {"Needs": "Must each box", "Trim": "Wall off", "What If": "Answers"}


def test_a_level_is_built_played_and_saved_by_keyboard():
    with launch() as editor:
        window = editor.window
        editor.press("ctrl+n")
        window.expect_title("Untitled")
        canvas = window.find("Board$", State.FOCUSED)
        editor.press(*["Left", "Up"] * 12, "Right", "Down", "8", "space")
        wait_until_equal(lambda: canvas.description, "1,1: Pusher")
        editor.press("Right", "5", "shift+k", "space", "Down", "space")
        editor.press("Right", "Right", "7", "shift+k", "space", "Up", "space")
        wait_until_equal(lambda: canvas.description, "4,1: Goal K")

        editor.press("F5", "Right", "d")
        window.find("Won: 2 pushes, 2 moves")
        editor.press("shift+Tab")
        window.find("Keep as Solution", State.FOCUSED)
        editor.press("Return", "F5", "ctrl+s")
        editor.choose_file("Save the Pack", editor.home / "mine")
        window.expect_title("mine.xml")

        (level,) = load(editor.home / "mine.xml")
        assert_equal(get_rows(level)[1:3], ["#@K-k------#", "#-K-k------#"])
        assert_equal(level["solution"], "RR")


@contextmanager
def use_layouts(desktop, layouts):
    """The first of the keyboard layouts is the active one."""
    require_x11()
    desktop.press("shift")  # xdotool's keyboard must be the current one, to get the layout
    subprocess.run(["setxkbmap", layouts], env=desktop.env, check=True)
    try:
        yield
    finally:
        subprocess.run(["setxkbmap", "us"], env=desktop.env, check=True)


def test_keys_work_on_a_cyrillic_layout():
    # Keys by their place: those of K, E and S on a US keyboard.
    shift, control, k, e, s = "50", "37", "45", "26", "39"
    for layouts in ["ru,us", "ru"]:
        with launch(CORRIDOR) as editor, use_layouts(editor.desktop, layouts):
            window = editor.window
            editor.press("5", f"{shift}+{k}")
            window.find("Box K", State.PRESSED)
            editor.press(e, "Down", "Right", "Right", "Right", "space")
            window.expect_title("• pack.skb")
            editor.press(f"{control}+{s}")
            window.expect_title("pack.skb")
            assert_equal(get_rows(load(editor.path)[0])[1], "#@---a#")


def test_the_mechanics_keys_work_on_other_layouts():
    # Keys by their place on a US keyboard. W and minus are elsewhere on a French one.
    materials = {"18": "Ice", "19": "Pit", "32": "Portal", "39": "Plate 1", "43": "Gate 1"}
    with_alt = {"64+10": "Exit", "64+11": "Ledge", "64+12": "Ramp", "64+13": "Gap"}
    control_3, equals = "37+12", "21"
    for layout, w, minus in [("ru", "25", "20"), ("fr", "52", "15")]:
        with launch(CORRIDOR) as editor, use_layouts(editor.desktop, layout):
            window = editor.window
            for key, name in (materials | {control_3: "Gate 3"} | with_alt).items():
                editor.press(key)
                window.find(name, State.PRESSED)
            editor.press("Down", "Right", "Right", "Right", "50+" + equals, equals, equals, minus)
            editor.press(w)
            wait_until_equal(lambda: "3" in window.read_entries(), True)
            editor.press("Escape")
            window.find("Board$", State.FOCUSED)


def test_the_palettes_menu_works_by_keyboard():
    with launch(CORRIDOR) as editor:
        window = editor.window
        window.click("More Materials")
        window.find("Ice", State.FOCUSED)
        editor.press("Down", "Return")
        window.find("Pit", State.PRESSED)
        window.find("Board$", State.FOCUSED)
        window.expect_no("Ice")


def test_tooltips_and_the_shortcuts_window_name_the_keys():
    with launch(CORRIDOR) as editor:
        for name in [r"Brush \(B\)", r"Zoom In \(Ctrl\+\+\)", r".* Up \(Shift\+Up\)"]:
            editor.window.find(name)
        editor.press("ctrl+question")
        shortcuts = editor.find_dialog("Propose a push")
        shortcuts.find("Spikes")
        shortcuts.find("Portal")
        editor.press("Escape")


def test_typing_a_title_triggers_no_tool():
    title = "Blp Ferm, 12345678. Ztixy"
    with launch(ROOM) as editor:
        window = editor.window
        editor.press("F2")
        editor.find_dialog("Level Details")
        editor.type(title)
        editor.press("Return")
        window.find("1  " + title)

        window.expect_focus()
        editor.press("ctrl+f")
        editor.type("5 melt")
        window.find("No title matches")
        window.find("Brush", State.PRESSED)
        window.find("Wall", State.PRESSED)
        (level,) = editor.save()
        assert_equal((level["title"], get_rows(level)), (title, ROOM.split()))


def test_boards_go_both_ways_through_the_clipboard():
    with launch(CORRIDOR) as editor:
        window, desktop = editor.window, editor.desktop
        editor.press("ctrl+c")
        wait_until_equal(desktop.read_clipboard, dedent(CORRIDOR))
        editor.press("Down", "Right", "ctrl+Right", "ctrl+Right", "ctrl+c")
        wait_until_equal(desktop.read_clipboard, "@-A\n")

        desktop.write_clipboard("A!\n")
        editor.press("Escape", "Right", "ctrl+v")
        window.expect_title("• pack.skb")
        editor.expect_rows("####### #@-AB!# #######")

        desktop.write_clipboard("#@&#")
        window.expect_notice(r".*Unknown glyph “&”", lambda: editor.press("ctrl+v"))

        desktop.write_clipboard(CLASSIC_BOARD)
        editor.press("ctrl+shift+v")
        window.find("Level 2 of 2")
        level = editor.save()[1]
        assert_equal(get_rows(level), ["--####", "###--#", "#@$-.#", "#-$--#", "######"])
        assert_equal(level["goals"][3], "--.---")


def test_moves_go_both_ways_through_the_clipboard():
    with launch(CORRIDOR) as editor:
        editor.press("F5", "Right", "Right", "Left", "ctrl+c")
        wait_until_equal(editor.desktop.read_clipboard, "rRl")
        editor.desktop.write_clipboard("r2R")
        editor.press("ctrl+v")
        editor.window.find("Won: 2 pushes, 3 moves")
        editor.press("F5")
        editor.window.expect_no("Won: ")
        assert_equal(editor.window.title, "pack.skb")
        editor.expect_rows(CORRIDOR)


def test_notices_may_follow_each_other_quickly():
    with launch(CORRIDOR, animations=True) as editor:
        editor.press(*["ctrl+c", "k"] * 5)
        editor.window.expect_notice("The whole level was copied", lambda: editor.press("ctrl+c"))
        editor.window.expect_no("The whole level was copied")


def test_every_control_has_a_name():
    with launch(CORRIDOR) as editor:
        window = editor.window
        editor.press("shift+Right", "Down", "Right", "Right", "Right", "m", "space", "space")
        window.find("Stamp as Goals")
        window.expect_named_controls()
        editor.press("F5", "Right", "Right", "Right")
        window.find("Keep as Solution")
        window.expect_named_controls()
        editor.press("F5")
        window.click("Insights$")
        for page, text in INSIGHTS.items():
            window.click(page + "$")
            window.locate(window.find(text))
            window.expect_named_controls()
        for key, title in [("F2", "Level Details"), ("ctrl+r", "Resize"), ("ctrl+e", "Export")]:
            window.expect_focus()
            editor.press(key)
            editor.find_dialog(title).expect_named_controls()
            editor.press("Escape")


tap.main(globals())
