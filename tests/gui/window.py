"""One window of the editor: what it shows, and clicks on it."""

import itertools
import re

from accessible import State, select
from desktop import ON_WAYLAND, SCREEN, Rect
from waiting import wait_for, wait_until_equal

CONTROL = re.compile(".*(button|box|entry|text|slider|item|tab|list|radio)$")
# None, the name of a class that GTK falls back on, or one name given twice.
BAD_NAME = re.compile(r"\s*$|(Gtk|Adw)[A-Z]|(.{3,}) \2$")


class Window:
    """Texts and names are regular expressions that match from their start."""

    def __init__(self, desktop, node):
        self.desktop, self.node = desktop, node

    @property
    def title(self):
        return self.node.name

    def read(self, pattern="", state=None):
        found = [(node, name) for node, name in self.node.walk() if name and re.match(pattern, name)]
        return [name for node, name in found if state is None or node.has(state)]

    def look_for(self, pattern, state=None):
        for node, name in self.node.walk():
            if re.match(pattern, name, re.DOTALL) and (state is None or node.has(state)):
                return node
        return None

    def find(self, pattern, state=None):
        """Waits for a widget of that name, and in that state."""
        return wait_for(
            lambda: self.look_for(pattern, state), lambda: f"{pattern!r} among {self.read()}"
        )

    def expect_notice(self, pattern, provoke):
        """A notice goes away by itself, so on a slow machine it may take several tries to read."""

        def look():
            provoke()
            return self.look_for(pattern) or self.look_for(pattern)

        wait_for(look, lambda: f"the notice {pattern!r} among {self.read()}")

    def read_entries(self):
        nodes = [node for node, _ in self.node.walk()]
        return [entry.text for entry in select(nodes, State.EDITABLE)]

    def expect_title(self, title):
        wait_until_equal(lambda: self.title, title)

    def expect_no(self, pattern, state=None):
        wait_until_equal(lambda: self.read(pattern, state), [])

    def expect_named_controls(self):
        controls = [(node, name) for node, name in self.node.walk() if CONTROL.match(node.role)]
        shown = [(node, name) for node, name in controls if node.extents.width > 0]
        assert shown
        bad = [(node.role, name, node.extents) for node, name in shown if BAD_NAME.match(name)]
        assert not bad, f"without a proper name: {bad}"

    def get_frame(self):
        """Its place on the screen, or None unless it has the focus."""
        if ON_WAYLAND:  # the kiosk shell centres every window
            return Rect(0, 0, *SCREEN) if self.node.has(State.ACTIVE) else None
        title, frame = self.desktop.find_active_window()
        return frame if title == self.title else None

    def expect_focus(self):
        return wait_for(self.get_frame, lambda: f"the focus in {self.title!r}")

    def locate(self, node):
        """A widget's place on the screen. Its window must be the active one."""
        return wait_for(lambda: self._get_place(node), "a layout")

    def _get_place(self, node):
        outer = self.expect_focus()
        inner, place = self.node.extents, node.extents
        if place.width == 0:
            return None
        # GTK leaves the border out of the window's size.
        return Rect(
            outer.x + (outer.width - inner.width) // 2 + place.x,
            outer.y + (outer.height - inner.height) // 2 + place.y,
            place.width,
            place.height,
        )

    def find_place(self, pattern, state=None):
        """Waits until the widget stands still, as a layout may be due, or a list be rebuilt."""
        places = [None]

        def aim():
            places.append(self._get_place(self.find(pattern, state)))
            return places[-1] == places[-2] and places[-1]

        return wait_for(aim, f"{pattern!r} to stand still")

    def click(self, pattern):
        self.desktop.click(self.find_place(pattern, State.SENSITIVE).centre)

    def click_in_menu(self, pattern, below):
        """GTK misreports places in a menu, so the pointer goes down until the item lights up."""
        item, (x, top) = self.find(pattern), self.find_place(below).centre
        heights = itertools.cycle(range(top, top + 300, 8))

        def aim():
            self.desktop.point((x, next(heights)))
            return item.has(State.FOCUSED)

        wait_for(aim, f"the pointer to reach {pattern!r}")
        self.desktop.xdotool("click", 1)

    def activate(self, pattern):
        """Without the pointer, as in a popover, where GTK 4.8 misreports places."""
        self.find(pattern, State.SENSITIVE).activate()
