"""Reads an application as a screen reader does, over AT-SPI.

It speaks D-Bus itself, since libatspi answers from a cache and waits for each reply in turn.
"""

from enum import IntEnum
from functools import cache

from gi.repository import Gio, GLib

from desktop import SCALE, Rect
from waiting import PATIENCE

ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
TEXT = "org.a11y.atspi.Text"
ROOT = "/org/a11y/atspi/accessible/root"
LABELLED_BY = 2
WINDOW_COORDINATES = GLib.Variant("(u)", (1,))

GET_CHILDREN = (ACCESSIBLE, "GetChildren", None)
GET_STATE = (ACCESSIBLE, "GetState", None)
GET_ROLE = (ACCESSIBLE, "GetRoleName", None)
GET_ALL = (PROPERTIES, "GetAll", GLib.Variant("(s)", (ACCESSIBLE,)))


class State(IntEnum):
    ACTIVE = 1
    EDITABLE = 7
    FOCUSABLE = 11
    FOCUSED = 12
    PRESSED = 20
    SELECTED = 23
    SENSITIVE = 24


class Node:
    """A widget. One that has gone meanwhile has no name, no state and no children."""

    def __init__(self, bus, owner, path=ROOT):
        self.bus, self.owner, self.path = bus, owner, path

    def _send(self, question, replies, index):
        def keep(bus, result):
            try:
                replies[index] = bus.call_finish(result).get_child_value(0)
            except GLib.Error as error:
                replies[index] = error

        flags = Gio.DBusCallFlags.NONE
        self.bus.call(self.owner, self.path, *question, None, flags, PATIENCE * 1000, None, keep)

    def _ask(self, interface, method, arguments=None, *, default):
        (reply,) = ask_all([self], (interface, method, arguments))
        return default if reply is None else reply.unpack()

    def _read(self, name, interface=ACCESSIBLE, default=""):
        arguments = GLib.Variant("(ss)", (interface, name))
        return self._ask(PROPERTIES, "Get", arguments, default=default)

    @property
    def name(self):
        return read_names([self])[0].get(self, "")

    @property
    def description(self):
        return self._read("Description")

    @property
    def role(self):
        return self._ask(ACCESSIBLE, "GetRoleName", default="")

    @property
    def text(self):
        """What an entry holds."""
        span = GLib.Variant("(ii)", (0, self._read("CharacterCount", TEXT, 0)))
        return self._ask(TEXT, "GetText", span, default="")

    @property
    def children(self):
        return list_children([self])

    @property
    def parent(self):
        return Node(self.bus, *self._read("Parent"))

    @property
    def extents(self):
        """Its place in its window, in the screen's pixels."""
        question = ("org.a11y.atspi.Component", "GetExtents", WINDOW_COORDINATES)
        return Rect(*(SCALE * value for value in self._ask(*question, default=(0, 0, 0, 0))))

    def _read_label(self):
        relations = dict(self._ask(ACCESSIBLE, "GetRelationSet", default=[]))
        return "".join(Node(self.bus, *label).text for label in relations.get(LABELLED_BY, []))

    def has(self, state):
        return bool(select([self], state))

    def activate(self):
        self._ask("org.a11y.atspi.Action", "DoAction", GLib.Variant("(i)", (0,)), default=False)

    def walk(self):
        """Yields this widget and each one in it with its name, outermost first."""
        generation = [self]
        while generation:
            names, parents = read_names(generation)
            yield from names.items()
            generation = list_children(parents)


def ask_all(nodes, question):
    """Asks all before it waits for any. The reply is None for a widget that has gone."""
    replies: dict[int, object] = {}
    for index, node in enumerate(nodes):
        node._send(question, replies, index)
    while len(replies) < len(nodes):
        GLib.MainContext.default().iteration(True)
    return [unless_gone(replies[index]) for index in range(len(nodes))]


def unless_gone(reply):
    if not isinstance(reply, GLib.Error):
        return reply
    gone = [Gio.DBusError.UNKNOWN_METHOD, Gio.DBusError.UNKNOWN_OBJECT]
    if not any(reply.matches(Gio.dbus_error_quark(), code) for code in gone):
        raise reply
    return None


def select(nodes, state):
    replies = zip(nodes, ask_all(nodes, GET_STATE))
    return [node for node, reply in replies if reply is not None and reply[0] >> state & 1]


@cache
def is_gtk_4_8(bus, owner):
    return Node(bus, owner)._read("Version", "org.a11y.atspi.Application").startswith("4.8.")


def read_names(nodes):
    """The name of each, and those that have children.

    GTK 4.22 names a drop-down by its choice, and gives its purpose as the description. It gives a
    menu's item no name, but points to its label.
    """
    names, descriptions, parents = {}, {}, []
    for node, facts in zip(nodes, ask_all(nodes, GET_ALL)):
        if facts is not None:
            names[node] = facts.lookup_value("Name").get_string()
            descriptions[node] = facts.lookup_value("Description").get_string()
            if facts.lookup_value("ChildCount").get_int32() > 0:
                parents.append(node)
    doubtful = [node for node, name in names.items() if not name or descriptions[node]]
    doubtful = [node for node in doubtful if not is_gtk_4_8(node.bus, node.owner)]
    for node, reply in zip(doubtful, ask_all(doubtful, GET_ROLE)):
        role = reply.get_string() if reply is not None else ""
        if role == "combo box":
            names[node] = descriptions[node]
        elif "menu item" in role and not names[node]:
            names[node] = node._read_label()
    return names, parents


def list_children(parents):
    children = []
    for parent, reply in zip(parents, ask_all(parents, GET_CHILDREN)):
        for index in range(reply.n_children() if reply is not None else 0):
            reference = reply.get_child_value(index)
            owner, path = (reference.get_child_value(part).get_string() for part in (0, 1))
            children.append(Node(parent.bus, owner, path))
    return children


def find_application(bus, pid):
    """None until that process has registered."""
    for application in Node(bus, "org.a11y.atspi.Registry").children:
        try:
            reply = bus.call_sync(
                *["org.freedesktop.DBus", "/", "org.freedesktop.DBus"],
                *["GetConnectionUnixProcessID", GLib.Variant("(s)", (application.owner,))],
                *[None, Gio.DBusCallFlags.NONE, PATIENCE * 1000, None],
            )
        except GLib.Error:
            continue  # an earlier one, which has ended
        if reply.unpack() == (pid,):
            return application
    return None
