"""Clicks, drags and types at random in the real editor, which must neither warn, crash nor hang.

Each round has a seed and a fresh editor, which is confined to its scratch folder. The editor comes
to rest after each input, so that the same seed meets the same window and takes the same steps.
"""

import argparse
import random
import re
import signal
import subprocess
import sys
import time
from collections import Counter, deque
from contextlib import suppress
from functools import partial

from gi.repository import GLib

import confine
import popups
import samples
from accessible import State, select
from desktop import CORNER, SCREEN, Rect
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
NEW_NAMES = ["new", "new.xml", "new.tmx", "new.sok", "new.png"]
REFUSED_NAMES = ["folder", "missing/new.xml"]
CHOOSERS = ["Open a Pack", "Add Levels", "Save the Pack", "Export To", "Open Playtest Reports"]
STEPS_PER_ROUND = 150
PRESS_DELAY = 0.3  # seconds, for which GTK shows a button as pressed before it acts
RECOVERY_DELAY = 1  # seconds, in which the editor writes its recovery copy


class Monkey:
    def __init__(self, editor, seed, hasty):
        self.editor, self.desktop = editor, editor.desktop
        self.seed, self.hasty = seed, hasty
        self.random = random.Random(seed)
        self.trail: list[str] = []
        self.script = []
        # Three seeds in a row start a third of the routes apart, and so share them out.
        self.agenda = deque(random.Random(seed // 3).sample([*popups.ROUTES], len(popups.ROUTES)))
        self.agenda.rotate(seed * len(self.agenda) // 3)
        self.reached = set()
        (editor.home / "folder").mkdir()
        for name, text in FILES.items():
            if name != editor.path.name:
                (editor.home / name).write_text(text)

    def send(self, *words):
        self.script += words
        if not self.hasty:
            self.flush()
            self.editor.settle()
            if "Return" in words or "space" in words:
                self.await_press()

    def await_press(self):
        if not self.hasty:
            time.sleep(PRESS_DELAY)
            self.editor.settle()

    def flush(self):
        """In haste, a whole step is one call of xdotool."""
        if self.script:
            self.trail.append(" ".join(map(str, self.script)))
            script, self.script = self.script, []
            self.desktop.xdotool(*script)
            # The editor takes an event for each question, so this lets it catch up.
            for _ in script[:20] if self.hasty else []:
                self.editor.list_windows()

    def type(self, text):
        self.send("type", "--delay", 1, "--args", 1, "--", text)

    def press(self, keys, most=1):
        for key in self.random.choices(keys, k=self.random.randint(1, most)):
            if self.hasty or not self.is_choosing() or key == "Escape":
                self.send("key", "--delay", 1, key)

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

    def use_control(self, frame, names):
        """Clicks a control, and sometimes an item of the menu that it may have opened.

        Each draws its own lot, so one control more or less seldom changes which it is.
        """
        controls, draw = self.list_controls(names), self.random.random()
        lots = sorted(controls, key=lambda name: random.Random(f"{draw} {name}").random())
        name = next((name for name in lots if controls[name].extents.width > 0), None)
        self.trail.append(f"# {name}")
        self.click(shift(controls[name].extents, frame) if name else frame)
        if self.random.random() < 0.4:
            self.choose_item()

    def choose_item(self):
        keys = [*["Down"] * self.random.randrange(9), "Return"]
        self.await_press()
        if not self.is_choosing():
            self.send("mousemove", *CORNER, "key", "--delay", 1, *keys)  # see hide_tooltip()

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

    def hide_tooltip(self):
        """At a key for another window, GTK 4.8 moves the tooltip there, and warns if that is off the screen."""
        self.desktop.point(CORNER)

    def answer_chooser(self, chooser):
        """It may ignore a Return, but after refusing a path, GTK 4.8's chooser warns at the next."""
        self.hide_tooltip()
        if self.random.random() < 0.8:
            name = self.random.choice([*FILES, *NEW_NAMES, *REFUSED_NAMES])
            self.trail.append(f"# {name} is chosen")
            self.editor.paste_path(self.editor.home / name)
            for _ in range(1 if name in REFUSED_NAMES else 3):
                self.editor.settle()
                if chooser.get_frame():
                    self.desktop.xdotool("sleep", 0.3, "key", "Return", "sleep", 0.3)
        for _ in range(3):
            self.editor.settle()
            if self.is_choosing():
                self.editor.press("Escape")

    def list_controls(self, names):
        """Equal names are numbered. Counts in a name, as of a search, may differ from run to run."""
        seen: Counter[str] = Counter()
        controls = {}
        for node in select(list(names), State.FOCUSABLE):
            name = re.sub(r"[\d.]+", "#", names[node].replace(str(self.editor.home), "~"))
            seen[name] += 1
            controls[f"{name} ({seen[name]})"] = node
        return controls

    def open_popup(self):
        """It takes them in turn, and gives up where the window is not as a route expects."""
        name = self.agenda[0]
        self.agenda.rotate(-1)
        self.trail.append(f"# the way to: {name}")
        if not any(popups.try_return(self.editor) for _ in range(3)):
            return
        for step in popups.ROUTES[name]:
            self.trail.append(step)
            if not popups.try_step(self.editor, step):
                time.sleep(PRESS_DELAY)
                if not popups.try_step(self.editor, step):
                    return
        self.reached.add(name)
        if not self.is_choosing() and self.random.random() < 0.5:
            self.choose_item()

    def is_choosing(self):
        return any(window.title in CHOOSERS for window in self.editor.list_windows())

    def activate_windows(self):
        self.desktop.activate_windows(self.editor.process.pid)
        self.editor.settle()

    def end_notice(self, names):
        """It would go after some seconds, at a step that depends on the machine."""
        toast = next((node for node, name in names.items() if name == "AdwToastWidget"), None)
        if toast is not None:
            buttons = [node for node in toast.children if node.role == "button"]
            for button in buttons[-1:]:
                button.activate()
            self.editor.settle()
        return toast is not None

    def list_moves(self, window, frame):
        """What the monkey may do next, each with its weight."""
        if window.title in CHOOSERS:
            return [(1, lambda: self.answer_chooser(window))]
        if self.is_choosing():
            # The chooser is GTK's own, and warns under random input. Either it is on its way to
            # the screen, or this is a question of its own.
            return [(1, self.activate_windows if window.title else lambda: self.press(["Escape"]))]
        names = dict(window.node.walk())
        if self.end_notice(names):
            names = dict(window.node.walk())
        use_control = partial(self.use_control, frame, names)
        if "Main Menu" not in names.values():
            self.hide_tooltip()
            return [
                (5, use_control),
                (4, lambda: self.press(DIALOG_KEYS, 3)),
                (2, lambda: self.type(self.random.choice(TEXTS))),
                (1, lambda: self.click(frame)),
                (2, lambda: self.press(["Escape"])),
            ]
        canvas = next((node for node, name in names.items() if name == "Board"), window.node)
        return [
            (45, lambda: self.work_on_canvas(shift(canvas.extents, frame))),
            (40, use_control),
            (50, self.open_popup),
            (22, lambda: self.press(WINDOW_KEYS)),
            (6, lambda: self.click(frame, self.pick_button())),
            (6, lambda: self.scroll(frame)),
            (8, self.use_main_menu),
            (4, self.fill_clipboard),
            (3, lambda: self.drag_level(frame)),
            (2, self.change_files),
            (1, self.resize),
            (0.5, self.restart),
        ]

    def check_alive(self):
        assert not self.editor.process.poll(), self.editor.describe_end()

    def restart(self):
        self.trail.append("# the editor is started again")
        time.sleep(RECOVERY_DELAY)
        self.editor.settle()
        self.check_alive()
        self.editor.kill()
        self.editor.start(*self.random.sample(sorted(FILES), self.random.randrange(3)))

    def step(self, number):
        # One step that goes otherwise leaves the numbers of the next as they were.
        self.random.seed(f"{self.seed} {number}")
        self.trail.append(f"# step {number}")
        try:
            self.editor.settle()
            self.await_press()
            if self.editor.find_active_window() is None:
                self.activate_windows()
            title, frame = self.desktop.find_active_window()
            window = self.editor.find_window(title)
            if window is None:
                return
            weights, moves = zip(*self.list_moves(window, frame))
            self.random.choices(moves, weights)[0]()
            self.flush()
        except GLib.Error:
            # No answer is fine only if the monkey has closed the last window.
            try:
                self.editor.process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                self.editor.process.send_signal(signal.SIGABRT)  # to see where it hangs
                self.editor.process.wait(PATIENCE)
            self.trail.append(f"# {self.editor.describe_end()}")
            self.restart()
        self.check_alive()


def shift(place, frame):
    """From a window's coordinates to the screen's, near enough."""
    return Rect(frame.x + place.x + 5, frame.y + place.y + 5, place.width, place.height)


def play_round(seed, n_steps=STEPS_PER_ROUND, hasty=False):
    if not confine.is_available():
        raise Skip("this kernel has no Landlock to confine the editor")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Terminated"))  # so a timeout leaves the steps
    with launch(popups.PACK, animations=hasty, confined=True, timed_clicks=hasty) as editor:
        monkey = Monkey(editor, seed, hasty)
        try:
            for number in range(n_steps):
                monkey.step(number)
            editor.settle()
            monkey.check_alive()
        except BaseException:
            print(f"The steps of seed {seed}:", *monkey.trail, sep="\n", file=sys.stderr)
            raise
        editor.kill()
    return monkey


def main():
    parser = argparse.ArgumentParser(description=__doc__, parents=[programs])
    parser.add_argument("--seed", type=int, default=random.randrange(1_000_000), help="the first")
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--steps", type=int, default=STEPS_PER_ROUND, help="in each round")
    parser.add_argument("--hasty", action="store_true", help="animate, and do not wait for rest")
    parser.add_argument("--verbose", action="store_true", help="print the steps of every round")
    options = parser.parse_args()
    missed = set(popups.ROUTES)
    for seed in range(options.seed, options.seed + options.rounds):
        monkey = play_round(seed, options.steps, options.hasty)
        missed -= monkey.reached
        if options.verbose:
            print(*monkey.trail, sep="\n")
        print(f"# seed {seed}: no harm, and {len(monkey.reached)} popups reached", flush=True)
    print("# not reached:", ", ".join(sorted(missed)) or "none")


if __name__ == "__main__":
    main()
