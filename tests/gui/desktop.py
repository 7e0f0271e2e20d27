"""A desktop of the tests' own: a display, a window manager, a session bus and a scratch folder."""

import os
import struct
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from gi.repository import Gio

from tap import Skip, require
from waiting import wait_for

HERE = Path(__file__).resolve().parent

# Variations that CI does not run; see README.md.
SCALE = int(os.environ.get("SOKENBAN_TEST_SCALE", "1"))
ON_WAYLAND = os.environ.get("SOKENBAN_TEST_WAYLAND") == "1"

SCREEN = (1400 * SCALE, 900 * SCALE)
CORNER = (2, 2)  # off the board, but within the border of Weston's window

# Only these come from outside, so that nothing leads to the user's own display, bus or settings.
INHERITED = [
    "ASAN_OPTIONS",
    "GSETTINGS_SCHEMA_DIR",
    "LD_LIBRARY_PATH",
    "LSAN_OPTIONS",
    "MALLOC_PERTURB_",
    "PATH",
    "UBSAN_OPTIONS",
    "XDG_DATA_DIRS",
]


def require_x11():
    if ON_WAYLAND:
        raise Skip("it needs a tool of X11")


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self):
        return (self.x + self.width // 2, self.y + self.height // 2)


class Desktop(ExitStack):
    def __enter__(self):
        require("Xvfb", "openbox", "dbus-daemon", "xdotool", "xclip")
        self.servers = []  # the processes that input goes through
        try:
            self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="sokenban-")))
            self.env = {name: os.environ[name] for name in INHERITED if name in os.environ}
            self.env.update(HOME=str(self.folder), LC_ALL="C.UTF-8")
            self.env.update(GDK_BACKEND="x11", GDK_SCALE=str(SCALE))
            self._start_display()
            self._start_bus()
            if ON_WAYLAND:
                self._start_weston()
        except BaseException:
            self.close()
            raise
        return self

    def _start(self, *argv, **options):
        process = subprocess.Popen(
            argv,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
            **options,
        )
        self.enter_context(process)
        if argv[0] in ["Xvfb", "openbox", "weston"]:
            self.servers.append(process.pid)
        self.callback(process.terminate)
        return process

    def _read_address(self, *argv):
        address = self._start(*argv).stdout.readline().strip()
        assert address, f"{argv[0]} did not start"
        return address

    def _start_display(self):
        # A key must not repeat when the machine stalls between its press and its release.
        self.env["DISPLAY"] = ":" + self._read_address(
            *["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*SCREEN)],
            *["-fbdir", self.folder, "-ardelay", "60000", "-nolisten", "tcp", "-noreset"],
        )
        self._start("openbox", "--sm-disable", "--config-file", HERE / "openbox.xml")
        wait_for(lambda: self._ask("xdotool", "get_num_desktops"), "the window manager")

    def _start_bus(self):
        address = f"unix:path={self.folder}/bus"
        for name in ["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS", "AT_SPI_BUS_ADDRESS"]:
            self.env[name] = address
        config = f"--config-file={HERE}/bus.xml"
        self._read_address("dbus-daemon", config, f"--address={address}", "--print-address")
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
        )

    def _start_weston(self):
        """Weston's own headless back end has no input, so it fills Xvfb's screen instead."""
        require("weston")
        socket = self.folder / "wayland"
        self.env["XDG_RUNTIME_DIR"] = str(self.folder)
        self._start(
            *["weston", "--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so"],
            *[f"--config={HERE}/weston.ini", f"--socket={socket.name}", f"--scale={SCALE}"],
            *[f"--width={SCREEN[0] // SCALE}", f"--height={SCREEN[1] // SCALE}"],
        )
        wait_for(lambda: socket.exists() and self.find_active_window()[0], "Weston")
        self.env.update(GDK_BACKEND="wayland", WAYLAND_DISPLAY=str(socket))

    def _ask(self, *argv):
        """What a program prints, or None if it has no answer yet."""
        done = subprocess.run(argv, env=self.env, capture_output=True)
        return done.stdout.decode(errors="replace") if done.returncode == 0 else None

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)

    def press(self, *keys):
        self.xdotool("key", "--delay", 1, *keys)

    def type(self, text):
        self.xdotool("type", "--delay", 1, "--", text)

    def point(self, place):
        self.xdotool("mousemove", *place)

    def click(self, place, button=1):
        self.xdotool("mousemove", *place, "mousedown", button, "mouseup", button)

    def drag(self, start, end):
        self.xdotool("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)

    def resize_window(self, width, height):
        """A window may have to rearrange itself before it can shrink further."""
        require_x11()
        size = (width * SCALE, height * SCALE)

        def resize():
            self.xdotool("getactivewindow", "windowsize", *size)
            return self.find_active_window()[1][2:] == size

        wait_for(resize, f"a window of {width}×{height}")

    def find_active_window(self):
        """Its title and its place on the screen; both are None while no window has the focus."""
        words = self._ask(
            "xdotool", "getactivewindow", "getwindowname", "getwindowgeometry", "--shell"
        )
        if words is None:
            return None, None
        title, *lines = words.splitlines()
        facts = dict(line.split("=") for line in lines)
        return title, Rect(*(int(facts[name]) for name in ["X", "Y", "WIDTH", "HEIGHT"]))

    def activate_windows(self, pid):
        self._ask("xdotool", "search", "--pid", str(pid), "windowactivate", "%@")

    def read_clipboard(self):
        require_x11()
        return self._ask("xclip", "-selection", "clipboard", "-out")

    def write_clipboard(self, text):
        require_x11()
        owner = self._start("xclip", "-selection", "clipboard", "-quiet", stdin=subprocess.PIPE)
        with owner.stdin:
            owner.stdin.write(text)
        wait_for(lambda: self.read_clipboard() == text, "xclip to own the clipboard")

    def read_pixels(self, rect):
        """The colours row by row, from the XWD picture in which Xvfb keeps its screen."""
        with open(self.folder / "Xvfb_screen0", "rb") as screen:
            header = struct.unpack(">25I", screen.read(100))
            start, stride = header[0] + 12 * header[19], header[12]
            colours = []
            for y in range(rect.y, rect.y + rect.height):
                screen.seek(start + y * stride + 4 * rect.x)
                colours += [screen.read(4)[:3] for _ in range(rect.width)]
            return colours
