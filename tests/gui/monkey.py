"""Clicks, drags and types at random in the real editor, which must neither warn, crash nor hang.

The editor is confined to its scratch folder. A seed fixes the random numbers, but what they hit
also depends on timing, so a failure prints the last steps.
"""

import argparse
import random
import subprocess
import sys
import time
from collections import Counter, deque
from contextlib import suppress

from gi.repository import GLib

import confine
import samples
from accessible import State, select
from desktop import SCREEN, Rect
from editor import launch, programs
from tap import Skip
from waiting import PATIENCE

ARROWS = ["Left", "Up", "Right", "Down"]
CANVAS_KEYS = [
    *"12345678nblpfermtizxycgkjdwasuh",
    *ARROWS * 4,
    *[f"{modifier}+{arrow}" for modifier in ("shift", "ctrl") for arrow in ARROWS],
    *["space", "period", "ctrl+z"] * 4,
    *"comma Escape Return Delete Page_Up Page_Down F5 F5 F6 shift+a shift+b shift+z".split(),
    *[f"ctrl+{key}" for key in "a c d v x y plus minus 0".split()],
]
WINDOW_KEYS = [
    *[f"ctrl+{key}" for key in "e e f n o o r s s t w question".split()],
    *[f"ctrl+shift+{key}" for key in "s v z Page_Up Page_Down".split()],
    *"F2 F7 F8 F10 Tab shift+Tab".split(),
]
DIALOG_KEYS = [*ARROWS, *"Tab Tab shift+Tab space Return Escape BackSpace ctrl+a ctrl+v".split()]
TEXTS = ["hook", "0", "3", "-2", "99", "<b>&amp;", "%s%n", "../x", "a_b: c", " ", "3(rU)"]
CLIPS = [samples.dedent(samples.ROOM), samples.CLASSIC_BOARD, "AAb\n-^!", "rrUUldR", "¿箱?", "@"]
FILES = {
    "pack.skb": samples.dedent(samples.ROOM),
    "classic.sok": samples.CLASSIC_BOARD,
    "cut.xml": samples.CUT_PACK,
    "foreign.tmx": samples.FOREIGN_MAP,
    "partly.xml": samples.PARTLY_BAD_PACK,
    "tiny.skb": "@\n",
    "wide.skb": "@A" + "-" * 200 + "a\n" + ("-^!$." * 40 + "\n") * 60,
}
NEW_NAMES = ["new", "new.xml", "new.tmx", "new.sok", "new.png", "folder", "missing/new.xml"]
CHOOSERS = ["Open a Pack", "Add Levels", "Save the Pack", "Export To"]
STEPS_PER_SURVEY = 40


class Monkey:
    def __init__(self, editor, seed):
        self.editor, self.desktop = editor, editor.desktop
        self.random = random.Random(seed)
        self.trail: deque[str] = deque(maxlen=40)
        self.surveys = {}  # a window's controls and its canvas, since reading them is slow
        self.answered = None  # the last file chooser
        self.script = []
        self.n_steps = 0
        self.dialogs: Counter[str] = Counter()  # the steps in each
        (editor.home / "folder").mkdir()
        for name, text in FILES.items():
            (editor.home / name).write_text(text)

    def send(self, *words):
        self.script += words

    def flush(self):
        """One call of xdotool for a whole step is several times faster."""
        if self.script:
            self.trail.append(" ".join(map(str, self.script)))
            script, self.script = self.script, []
            self.desktop.xdotool(*script)
            # The editor takes an event for each question, so this lets it catch up.
            for _ in script[:20]:
                self.editor.list_windows()

    def type(self, text):
        self.send("type", "--delay", 1, "--args", 1, "--", text)

    def press(self, keys, most=1):
        self.send("key", "--delay", 1, *self.random.choices(keys, k=self.random.randint(1, most)))

    def pick_place(self, rect):
        """Places near the middle are likelier, as the board is there."""
        x, y = (start + int(self.random.triangular(0, size)) for start, size in zip(rect, rect[2:]))
        return (min(max(x, 0), SCREEN[0] - 1), min(max(y, 0), SCREEN[1] - 1))

    def pick_button(self):
        return self.random.choices([1, 2, 3], [8, 1, 2])[0]

    def click(self, rect, button=1):
        self.send("mousemove", *self.pick_place(rect), "mousedown", button, "mouseup", button)

    def drag(self, rect):
        button = self.pick_button()
        self.send("mousemove", *self.pick_place(rect), "mousedown", button)
        for _ in range(self.random.randint(1, 4)):
            self.send("mousemove", *self.pick_place(rect), "sleep", 0.02)
            if self.random.random() < 0.15:
                self.press(CANVAS_KEYS)
        self.send("mouseup", button)

    def scroll(self, rect):
        wheel = ["click", "--repeat", self.random.randint(1, 6), "--delay", 1]
        wheel.append(self.random.choice([4, 5]))
        if self.random.random() < 0.5:
            wheel = ["keydown", "ctrl", *wheel, "keyup", "ctrl"]
        self.send("mousemove", *self.pick_place(rect), *wheel)

    def work_on_canvas(self, rect):
        for _ in range(self.random.randint(1, 4)):
            if self.random.random() < 0.5:
                self.drag(rect)
            else:
                self.click(rect, self.pick_button())
            self.press(CANVAS_KEYS, 5)

    def use_control(self, frame, controls):
        """Clicks a control, and sometimes an item of the menu that it may have opened."""
        shuffled = self.random.sample(controls, len(controls))
        node = next((node for node in shuffled if node.extents.width > 0), shuffled[0])
        self.trail.append(f"# {node.name}")
        self.click(shift(node.extents, frame))
        if self.random.random() < 0.4:
            self.choose_item()

    def choose_item(self):
        self.send("key", "--delay", 1, *["Down"] * self.random.randrange(9), "Return")

    def use_main_menu(self):
        self.press(["F10"])
        self.choose_item()
        self.choose_item()

    def drag_level(self, frame):
        """The levels are at the window's left."""
        x, y = self.pick_place(frame._replace(width=frame.width // 8))
        self.send("mousemove", x, y, "mousedown", 1)
        for distance in [20, 40, self.random.randrange(-300, 300)]:
            self.send("mousemove", x, max(y + distance, 0), "sleep", 0.05)
        self.send("mouseup", 1)

    def fill_clipboard(self):
        self.desktop.write_clipboard(self.random.choice(CLIPS))
        self.press(["ctrl+v", "ctrl+shift+v"])

    def change_files(self):
        self.trail.append("# the files are written again")
        for name, text in FILES.items():
            (self.editor.home / name).write_text(text)

    def resize(self):
        size = (self.random.randint(900, SCREEN[0]), self.random.randint(500, SCREEN[1]))
        with suppress(subprocess.CalledProcessError):  # the window may have closed
            self.trail.append(f"# the window is resized to {size}")
            self.desktop.xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", *size)

    def answer_chooser(self, chooser):
        """It gets one path at most: after refusing one, GTK 4.8's chooser warns at the next."""
        if chooser.node.path == self.answered or self.random.random() < 0.2:
            self.press(["Escape"])
            return
        self.answered = chooser.node.path
        name = self.random.choice([*FILES, *NEW_NAMES])
        self.trail.append(f"# {name} is chosen")
        self.editor.paste_path(self.editor.home / name)
        self.send("sleep", 0.3, "key", "Return", "sleep", 0.3)

    def survey(self, window):
        if self.n_steps % STEPS_PER_SURVEY == 0:
            self.surveys.clear()
        if window.node.path not in self.surveys:
            names = dict(window.node.walk())
            canvas = next((node for node, name in names.items() if name == "Board"), None)
            controls = select(list(names), State.FOCUSABLE) or [window.node]
            self.surveys[window.node.path] = (controls, canvas)
        return self.surveys[window.node.path]

    def is_choosing(self):
        return any(window.title in CHOOSERS for window in self.editor.list_windows())

    def activate_windows(self):
        self.desktop.activate_windows(self.editor.process.pid)

    def list_moves(self, window, frame):
        """What the monkey may do next, each with its weight."""
        title = window.title
        if title in CHOOSERS:
            self.dialogs[title] += 1
            return [(1, lambda: self.answer_chooser(window))]
        controls, canvas = self.survey(window)
        if self.is_choosing():
            # The chooser is GTK's own, and warns under random input. Either it is on its way to
            # the screen, or this is a question of its own.
            return [(1, self.activate_windows if title else lambda: self.press(["Escape"]))]
        if canvas is None:
            self.dialogs[title] += 1
            return [
                (5, lambda: self.use_control(frame, controls)),
                (4, lambda: self.press(DIALOG_KEYS, 3)),
                (2, lambda: self.type(self.random.choice(TEXTS))),
                (1, lambda: self.click(frame)),
                (1, lambda: self.press(["Escape"])),
            ]
        return [
            (45, lambda: self.work_on_canvas(shift(canvas.extents, frame))),
            (40, lambda: self.use_control(frame, controls)),
            (22, lambda: self.press(WINDOW_KEYS)),
            (6, lambda: self.click(frame)),
            (6, lambda: self.scroll(frame)),
            (8, self.use_main_menu),
            (4, self.fill_clipboard),
            (3, lambda: self.drag_level(frame)),
            (2, self.change_files),
            (1, self.resize),
            (0.5, self.restart),
        ]

    def check_alive(self):
        assert not self.editor.process.poll(), f"exit status {self.editor.process.returncode}"

    def restart(self):
        self.trail.append("# the editor is started again")
        self.check_alive()
        self.editor.kill()
        self.surveys.clear()
        self.editor.start(*self.random.sample(sorted(FILES), self.random.randrange(3)))

    def step(self):
        self.n_steps += 1
        try:
            title, frame = self.desktop.find_active_window()
            window = self.editor.find_window(title)
            if window is None:
                self.activate_windows()
                return
            weights, moves = zip(*self.list_moves(window, frame))
            self.random.choices(moves, weights)[0]()
            self.flush()
        except GLib.Error:
            # No answer is fine only if the monkey has closed the last window.
            self.editor.process.wait(PATIENCE)
            self.restart()


def shift(place, frame):
    """From a window's coordinates to the screen's, near enough."""
    return Rect(frame.x + place.x + 5, frame.y + place.y + 5, place.width, place.height)


def run(seed, n_steps, seconds=float("inf")):
    if not confine.is_available():
        raise Skip("this kernel has no Landlock to confine the editor")
    with launch(animations=True, confined=True) as editor:
        monkey, start = Monkey(editor, seed), time.monotonic()
        try:
            while monkey.n_steps < n_steps and time.monotonic() - start < seconds:
                monkey.step()
            monkey.check_alive()
            editor.kill()
        except BaseException:
            print("The last steps:", *monkey.trail, sep="\n", file=sys.stderr)
            raise
        finally:
            print(f"# seed {seed}: {monkey.n_steps} steps in {time.monotonic() - start:.0f} s")
            print(f"# of these, in dialogs: {dict(monkey.dialogs)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, parents=[programs])
    parser.add_argument("--seed", type=int, default=random.randrange(1_000_000))
    parser.add_argument("--steps", type=int, default=sys.maxsize)
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    run(options.seed, options.steps, options.seconds)
