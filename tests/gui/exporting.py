"""Exports once through the dialog."""

from accessible import State
from editor import load
from popups import find_shown
from waiting import wait_for


def export(editor, choice, path):
    editor.window.click("Export…")
    dialog = editor.find_dialog("Once")
    dialog.click("Format")
    dialog.find("Drawing$")
    editor.settle()
    editor.press("Home")

    def move_to_the_choice():
        editor.settle()
        row = dialog.find("", State.FOCUSED)
        if choice in [name for _, name in row.walk()]:
            return True
        editor.press("Down")
        return False

    wait_for(move_to_the_choice, choice)
    editor.press("Return")
    dialog.expect_no("Drawing$")
    dialog.click("Choose the Place")
    editor.choose_file("Export To", path)
    dialog.expect_focus()
    editor.desktop.click(dialog.locate(find_shown(dialog, "Export$", "button")).centre)
    editor.window.expect_focus()
    return load(path)
