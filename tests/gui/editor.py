"""Runs the real editor on the tests' desktop, with fatal warnings and a home of its own."""

import argparse
import atexit
import json
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import confine
from accessible import State, find_application
from desktop import CORNER, ON_WAYLAND, Desktop
from samples import dedent
from tap import assert_equal, run
from waiting import PATIENCE, wait_for, wait_for_rest
from window import Window

programs = argparse.ArgumentParser(add_help=False)
programs.add_argument("--editor", type=Path, required=True, help="the sokenban-editor to run")
programs.add_argument("--cli", type=Path, required=True, help="sokenban, to read what it saves")

# GTK is not instrumented, but filling shows when it uses freed memory. A fatal warning is a signal,
# which then prints its stack.
ASAN_OPTIONS = ":max_free_fill_size=4096:handle_abort=1:handle_sigtrap=1:handle_sigill=1"

LEAST_HOLD = 0.1  # seconds after a press, in which GTK 4.22 begins no drag-and-drop

# GTK leaks when it drops recent files by their age.
GTK_SETTINGS = """[Settings]
gtk-cursor-blink=false
gtk-decoration-layout=:close
gtk-double-click-time={double_click_time}
gtk-enable-animations={animations}
gtk-font-name=DejaVu Sans 10
gtk-recent-files-max-age=-1
"""


@cache
def get_desktop():
    desktop = Desktop().__enter__()
    atexit.register(desktop.close)
    return desktop


def load(path):
    """A file's levels, as the engine reads them."""
    return json.loads(run(programs.parse_known_args()[0].cli, "info", "--json", path))["levels"]


def get_rows(level):
    """The top thing in each cell."""
    layers = zip(level["pieces"], level["goals"], level["terrain"])
    return ["".join(("".join(cell).strip("-") + "-")[0] for cell in zip(*row)) for row in layers]


class Editor:
    def __init__(self, animations=False, confined=False, remembers=False, timed_clicks=True):
        self.desktop = get_desktop()
        self.press, self.type = self.desktop.press, self.desktop.type
        self.home = Path(tempfile.mkdtemp(dir=self.desktop.folder))
        self.path = self.home / "pack.skb"
        self.settings_backend = "keyfile" if remembers else "memory"
        self.log = self.home / ".log"
        self.wrapper = [sys.executable, confine.__file__, str(self.home)] if confined else []
        settings = self.home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True)
        # Untimed, two clicks in one place are a double click, however slow the machine is.
        settings.write_text(
            GTK_SETTINGS.format(
                animations=str(animations).lower(),
                double_click_time=400 if timed_clicks else 3_600_000,
            )
        )

    def _make_environment(self):
        env = self.desktop.env
        return env | {
            "HOME": str(self.home),
            "TMPDIR": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "ASAN_OPTIONS": env.get("ASAN_OPTIONS", "") + ASAN_OPTIONS,
            "UBSAN_OPTIONS": env.get("UBSAN_OPTIONS", "") + ":halt_on_error=1",
            "G_DEBUG": "fatal-warnings",
            "G_MESSAGES_DEBUG": "Gdk",  # or it exits in silence when it loses the display
            "G_SLICE": "always-malloc",
            "GDK_DEBUG": "gl-disable",
            "GDK_DISABLE": "gl,vulkan",
            "GIO_USE_VFS": "local",
            "GSETTINGS_BACKEND": self.settings_backend,
            "GSK_RENDERER": "cairo",
        }

    def start(self, *files):
        self.desktop.xdotool("mouseup", 1, "mousemove", *CORNER)
        with self.log.open("a") as log:
            # Python ignores SIGXFSZ, and so the editor does: a size limit is then like a full disk.
            self.process = subprocess.Popen(
                [*self.wrapper, programs.parse_known_args()[0].editor.resolve(), *files],
                env=self._make_environment(),
                cwd=self.home,
                stdout=log,
                stderr=log,
                restore_signals=False,
            )
        self.application = wait_for(self._find_application, "the editor to start")
        self.window = wait_for(self.list_windows, "a window")[0]
        wait_for(self.find_active_window, "the focus")

    def _find_application(self):
        assert self.process.poll() is None, f"the editor exited with {self.process.returncode}"
        return find_application(self.desktop.bus, self.process.pid)

    def settle(self):
        """Waits until the editor has done all that the input so far asks of it. False if it
        is still at work."""
        return wait_for_rest([self.process.pid, *self.desktop.servers])

    def take_hold(self, place):
        """Presses, and holds until the next motion can begin a drag-and-drop."""
        self.desktop.xdotool("mousemove", *place, "mousedown", 1)
        self.settle()
        time.sleep(LEAST_HOLD)
        self.settle()

    def describe_end(self):
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(1)  # it may be on its way out
        status = self.process.returncode
        if status is None:
            return "The editor is still running."
        if status < 0:
            return f"The editor was ended by {signal.Signals(-status).name}."
        return f"The editor exited with status {status}."

    def list_windows(self):
        return [Window(self.desktop, node) for node in self.application.children]

    def find_window(self, title):
        return next((window for window in self.list_windows() if window.title == title), None)

    def find_active_window(self):
        if ON_WAYLAND:
            return next((window for window in self.list_windows() if window.get_frame()), None)
        return self.find_window(self.desktop.find_active_window()[0])

    def find_dialog(self, pattern):
        """Waits until a dialog with that text has the focus."""

        def look():
            active = self.find_active_window()
            is_dialog = active is not None and active.node.path != self.window.node.path
            return active if is_dialog and active.look_for(pattern) else None

        return wait_for(look, lambda: f"{pattern!r} in {[w.read() for w in self.list_windows()]}")

    def answer(self, question, button):
        self.find_dialog(question).click(button + "$")

    def paste_path(self, path):
        """Typed at this speed, a path would get mixed up with the chooser's completions."""
        self.desktop.write_clipboard(str(path))
        self.press("ctrl+l", "ctrl+a", "ctrl+v")

    def choose_file(self, title, path):
        """Its button is activated directly: a Return that came too late would paint a cell."""
        chooser = self.find_dialog(title)
        self.paste_path(path)
        wait_for(lambda: str(path) in chooser.read_entries(), "the path in the chooser")
        button = chooser.find("(Open|Save)$", State.SENSITIVE)
        if button.role == "label":  # in GTK 4.8, only that has a name
            button = button.parent

        def accept():
            # The chooser ignores its button while it still looks at the path.
            self.settle()
            button.activate()
            self.settle()
            return self.find_window(title) is None

        wait_for(accept, "the chooser to close")

    def save(self):
        """Presses Ctrl+S, and returns the levels in the file."""
        before = self.path.stat().st_ino
        self.press("ctrl+s")
        wait_for(lambda: self.path.stat().st_ino != before, "the file to be saved")
        return load(self.path)

    def expect_rows(self, text):
        assert_equal(get_rows(self.save()[0]), text.split())

    def expect_exit(self):
        assert_equal(self.process.wait(PATIENCE), 0)

    def quit(self):
        self.window.expect_focus()
        modified = self.window.title.startswith("•")
        self.press("ctrl+q")
        if modified:
            self.answer("Save Changes", "Discard")
        self.expect_exit()

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def launch(pack=None, recovery=None, prepare=None, **options):
    """The editor on a text pack, or on none. Unless the test ends it, it must quit cleanly.

    `recovery` is a folder of recovery copies for it to find. `prepare` is called with its home.
    """
    editor = Editor(**options)
    if recovery is not None:
        shutil.copytree(recovery, editor.home / ".local/state/sokenban/recovery")
    if prepare is not None:
        prepare(editor.home)
    if pack is not None:
        editor.path.write_text(dedent(pack))
    try:
        editor.start(*[editor.path] if pack is not None else [])
        yield editor
        if editor.process.returncode is None:
            editor.quit()
    except BaseException:
        print(editor.describe_end(), "It printed:", file=sys.stderr)
        print(editor.log.read_text(errors="replace"), file=sys.stderr)
        raise
    finally:
        editor.kill()
