"""Every menu, popover and dialog, again and again. What was freed shows under AddressSanitizer."""

import random

import popups
import tap
from accessible import State
from editor import launch
from tap import assert_equal
from waiting import wait_for


def follow(editor, *steps):
    for step in steps:
        wait_for(lambda: popups.try_step(editor, step), f"the step {step!r} of {steps}")


def visit(editor, name):
    follow(editor, *popups.ROUTES[name])
    wait_for(editor.settle, f"the editor to rest while it shows {name!r}")
    wait_for(lambda: popups.try_return(editor), "the board")


def test_the_rulers_menus_take_turns():
    with launch(popups.PACK) as editor:
        for name in ["column menu", "row menu"] * 2 + ["column menu"] * 6 + ["status menu"]:
            visit(editor, name)
        editor.press(*["Page_Down"] * 6)
        editor.window.find("Level 7 of 7")
        follow(editor, *popups.ROUTES["row menu"], "choose Insert Row Above", "see 5 × 2")


def test_every_popup_opens_again_and_again():
    names = list(popups.ROUTES) * 3
    random.Random(1).shuffle(names)
    with launch(popups.PACK) as editor:
        for name in names:
            visit(editor, name)


def test_the_options_close_at_a_click_outside_after_a_choice():
    with launch(popups.PACK) as editor:
        follow(editor, *popups.ROUTES["ideas' options"])
        editor.press("Tab", "space")
        editor.window.find("Left mirrors right")
        editor.press("shift+Tab", "shift+Tab", "Right", "space")
        follow(editor, "click Filter Levels", r"see Options \(1\)")
        editor.window.expect_no("Left mirrors right")


def test_a_menu_is_refilled_by_its_own_item():
    with launch(popups.PACK) as editor:
        for name in ["one.skb", "two.skb"]:
            (editor.home / name).write_text(f"Chapter: {name}\n#@$.#\n")
            follow(editor, "key ctrl+o", "see Open a Pack$")
            editor.choose_file("Open a Pack", editor.home / name)
            editor.window.expect_title(name)
        for name in ["one.skb", "two.skb", "one.skb", "two.skb", "pack.skb"]:
            follow(editor, *popups.ROUTES["Open menu"])
            editor.window.click_in_menu(name + "$", below="Recent and Shipped Packs")
            editor.window.expect_title(name)

        for _ in range(3):
            follow(editor, *popups.ROUTES["chapter menu"], "see Docks", "choose No Chapter")
            editor.window.expect_no("Docks")
            follow(editor, "key ctrl+z", "see Docks", "key F6")
        editor.window.find("Board$", State.FOCUSED)
        assert_equal(editor.save()[0]["properties"], {"Chapter": "Docks"})


tap.main(globals())
