"""Moves that outlast Play, move lists, and testers' reports."""

import tap
from editor import launch
from samples import make_report

ROOM = """
    Id: room
    Solution: udRR
    #######
    #-----#
    #-@$-.#
    #-----#
    #######
"""


def test_a_win_outlasts_play_and_is_kept_as_a_list():
    with launch(ROOM) as editor:
        window = editor.window
        editor.press("F5", "Right", "Right")
        window.find("Won")
        editor.press("F5")
        window.expect_no("Won")
        editor.press("F5")
        window.find("Won: 2 pushes, 2 moves")

        window.click("Keep As")
        dialog = editor.find_dialog("Move List")
        editor.type("Straight <b>")
        dialog.click("Must not win")
        dialog.click("Keep$")
        window.find("Straight <b>: ✗ Must not win, but does")

        window.expect_focus()
        editor.press("r", "F5")
        window.expect_no("Won")
        editor.press("F8", "Return")
        window.find("Won: 2 pushes, 2 moves")


def test_reports_are_pasted_and_a_shortcut_is_kept():
    with launch(ROOM) as editor:
        window = editor.window
        reports = make_report(1, "Winner", "5suxR60sR") + make_report(2, "Quitter", "9surD")
        editor.desktop.write_clipboard(reports)
        editor.press("ctrl+v")
        window.find("1 of 2 testers won")
        window.find("Winner: ✓ Won in 1:05 · 1 restart")
        window.find("↓ from 3,1: 1 tester")

        window.activate("Keep as “Must Not Win”")
        window.find("Shortcut by Winner: ✗ Must not win, but does")
        window.click("Quitter: ✗ Gave up at 3,2")
        window.find("3 / 3")

        editor.press("ctrl+g")
        window.click("Table$")
        window.find("1/2$")

        editor.desktop.write_clipboard(reports[:60] + make_report(3, "Third", "RR"))
        editor.press("ctrl+v")
        editor.answer(".*The report is cut off", "Close")
        window.find("2 of 3 testers won")
        for tester in "Winner", "Third":
            window.find(tester + ": 2 pushes, 2 moves")


def test_a_long_list_of_attempts_unfolds():
    with launch(ROOM) as editor:
        window = editor.window
        editor.desktop.write_clipboard("".join(make_report(n, f"T{n}", "5su") for n in range(1, 11)))
        editor.press("ctrl+v")
        window.find("0 of 10 testers won")
        window.activate("And 2 more")
        window.expect_no("And 2 more")
        for number in range(1, 11):
            window.find(f"T{number}: ✗ Gave up")


tap.main(globals())
