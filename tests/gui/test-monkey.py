"""A short run of the monkey, and the fence around it."""

import io
from contextlib import redirect_stderr, suppress
from unittest.mock import patch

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
    monkey.play_round(seed=1, n_steps=100, hasty=True)


def test_a_seed_repeats_its_steps():
    """On a busy machine, GTK's own timers now and then lead one run astray."""
    trails = []
    for _ in range(4):
        trail = monkey.play_round(seed=2, n_steps=12).trail
        if trail in trails:
            return
        trails.append(trail)
    raise AssertionError(f"no two runs agree: {trails}")


def test_a_death_leaves_its_cause_and_the_steps():
    def die(self, number):
        self.trail.append("the last step")
        self.editor.process.kill()
        self.editor.process.wait()

    with patch.object(monkey.Monkey, "step", die), redirect_stderr(io.StringIO()) as printed:
        with suppress(AssertionError):
            monkey.play_round(seed=3, n_steps=1)
    assert "seed 3:\nthe last step\nThe editor was ended by SIGKILL" in printed.getvalue()


tap.main(globals())
