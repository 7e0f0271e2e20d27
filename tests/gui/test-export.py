"""Export targets: added with the mouse, and run by one key."""

import tap
from editor import launch, load
from tap import assert_equal

PACK = """
    Sokenban-target: xml final-only = .hidden/final.xml

    Status: final
    #@-$.#

    #@.$#
"""


def test_targets_are_added_checked_and_written():
    with launch(PACK) as editor:
        editor.window.click("Export…")
        dialog = editor.find_dialog("⚠ 1 level has problems")
        dialog.click("Add Target…")
        editor.find_dialog("Only Final Levels").click("Add$")
        dialog.find("export/pack.xml")
        dialog.click("Export All")
        editor.answer(".*/.hidden/final.xml", "Write There")
        editor.answer("Errors Stopped 1 Target", "Cancel")
        dialog.find(".*Not written, since its levels have errors")
        final = editor.home / ".hidden/final.xml"
        assert_equal(len(load(final)), 1)
        assert not (editor.home / "export").exists()
        dialog.click("Close")

        # The place has consent now, so only the errors are asked about.
        editor.window.expect_focus()
        editor.press("ctrl+shift+e")
        editor.answer("Errors Stopped 1 Target", "Export Anyway")
        editor.window.expect_focus()
        assert_equal(len(load(editor.home / "export/pack.xml")), 2)
        assert "<target" not in final.read_text()

        editor.save()
        assert "Sokenban-target: xml = export/pack.xml\n" in editor.path.read_text()


tap.main(globals())
