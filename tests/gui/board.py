"""Finds the board's cells on the screen, by asking the window what is under the pointer."""

import re

from desktop import CORNER, SCALE, Rect
from waiting import wait_for, wait_until_equal

CELL = re.compile(r"(\d+),(\d+): ")


class Board:
    """Right to about a pixel a cell, until the layout, the zoom or the board's size changes."""

    # The origin and the cell size of each fitted board that was measured.
    _measured: dict[object, tuple[tuple[int, int], int]] = {}

    def __init__(self, window, zoomed=False):
        self.desktop = window.desktop
        self.canvas = window.find("Board$")
        self.area = window.locate(self.canvas)
        layout = (self.area, window.find(r"\d+ × \d+").name)
        if zoomed or layout not in self._measured:
            self.origin, self.size = self._measure(window)
        else:
            self.origin, self.size = self._measured[layout]
        if not zoomed:
            self._measured[layout] = (self.origin, self.size)

    def _measure(self, window):
        x, y = self.area.centre
        self.desktop.point((x, y))
        status = window.find(CELL.pattern)

        def probe(offset):
            # The status bar shows that the pointer was seen, even if it is in the same cell again.
            self.desktop.point(CORNER)
            wait_for(lambda: not CELL.match(status.name), "the pointer to leave")
            self.desktop.point((x + offset[0], y + offset[1]))
            wait_for(lambda: CELL.match(status.name), "a cell under the pointer")
            return self._read_cell()

        middle = probe((0, 0))
        starts = find_steps(probe, middle, -1)
        ends = find_steps(probe, middle, 1)
        size = ends[0] + starts[0] - 1
        return (x + ends[0] - (middle[0] + 1) * size, y + ends[1] - (middle[1] + 1) * size), size

    def _read_cell(self):
        match = CELL.match(self.canvas.description)
        return match and (int(match[1]), int(match[2]))

    def locate(self, cell):
        x, y = (start + index * self.size for start, index in zip(self.origin, cell))
        return Rect(x, y, self.size, self.size)

    def locate_beyond(self, cell, way, distance):
        """A place so far outside one side of a cell, in pixels at scale 1."""
        reach = self.size // 2 + distance * SCALE
        return tuple(middle + sign * reach for middle, sign in zip(self.locate(cell).centre, way))

    def point(self, cell):
        self.desktop.point(self.locate(cell).centre)
        wait_until_equal(self._read_cell, cell)

    def click(self, cell, button=1):
        self.point(cell)
        self.desktop.click(self.locate(cell).centre, button)

    def hold(self, first, *others):
        """Presses in the first cell, and jumps to each other one in a single event."""
        self.point(first)
        self.desktop.xdotool("mousedown", 1)
        for cell in others:
            self.point(cell)

    def release(self):
        self.desktop.xdotool("mouseup", 1)

    def drag(self, *cells):
        self.hold(*cells)
        self.release()


def find_steps(probe, cell, sign):
    """How many pixels lead out of the cell, along each axis. It searches both at once."""
    inside, outside = [0, 0], [0, 0]
    while any(far != near + 1 for near, far in zip(inside, outside)):
        trial = [(near + far) // 2 if far else 2 * near + 16 for near, far in zip(inside, outside)]
        found = probe([sign * distance for distance in trial])
        for axis in (0, 1):
            (inside if found[axis] == cell[axis] else outside)[axis] = trial[axis]
    return outside
