"""A short run of the monkey, and the fence around it."""

import confine
import monkey
import tap
from editor import launch
from samples import ROOM


def test_a_confined_editor_saves_only_in_its_folder():
    if not confine.is_available():
        raise tap.Skip("this kernel has no Landlock")
    with launch(ROOM, confined=True) as editor:
        outside = editor.desktop.folder / "outside.xml"
        editor.expect_rows(ROOM)
        editor.press("ctrl+shift+s")
        editor.choose_file("Save the Pack", outside)
        editor.answer(".*Permission denied", "Cancel")
        assert not outside.exists()


def test_random_input_does_no_harm():
    monkey.run(seed=1, n_steps=100)


tap.main(globals())
