"""The way to every menu, popover and dialog of the editor, for its test and for the monkey.

A route starts at the board, and its last step sees a text that only the popup has. A step is a verb
and its object.
"""

import re

import samples
from accessible import Node, State
from desktop import SCALE, Rect

PACK = """
    Sokenban-target: xml = pack.xml

    Id: room
    Title: One
    Chapter: Docks
    #######
    #@AA-.#
    #-aa$-#
    #-----#
    #######

""" + "#@$.#\n\n" * 6

FILES = {
    "cut.xml": samples.CUT_PACK.encode(),
    "foreign.tmx": samples.FOREIGN_MAP.encode(),
    "russian.skb": "Title: Дом\n#@$.#\n".encode("cp1251"),
}
CLIPS = {"a level": "@AA-aa", "a report": samples.make_report(1, "Tester", "5sR")}

MENU = ["key F10", "see New Pack"]
GRID = ["key ctrl+g", "see Filter by Health"]
PLAY = ["paste a level", "key F5", "see More for This Playtest"]
BOX = ["paste a level", "key m Left Left Left Left Left Left Right space Escape", "see Change Letter"]
IDEAS = ["key ctrl+i"]
DETAILS = ["key F2", "see Level Details"]
EXPORT = ["key ctrl+e", "see Export$"]
BROKEN = ["paste a level", "key ctrl+a Delete", "see ⚠"]
ADD_LEVELS = [*MENU, "choose Add Levels", "see Add Levels$"]
ENCODING = [*ADD_LEVELS, "file russian.skb", "see Does the Text Look Right"]
TILES = [*ADD_LEVELS, "file foreign.tmx", "see What Are These Tiles"]

ROUTES = {
    "main menu": MENU,
    "Edit menu": [*MENU, "choose Edit$", "see Select All"],
    "Level menu": [*MENU, "choose Level$", "see Add a Border"],
    "View menu": [*MENU, "choose View$", "see System Colours"],
    "Open menu": ["click Recent and Shipped Packs", "see First Steps"],
    "column menu": ["key ctrl+0", "ruler column", "see Insert Column Left"],
    "row menu": ["key ctrl+0", "ruler row", "see Insert Row Above"],
    "level's menu": ["click More for This Level", "see Move Up"],
    "level's context menu": [r"right-click \d+  ", "see Move Up"],
    "more materials": ["click More Materials", "see Ledge"],
    "box letters": ["key 5", "click Letter of the Box", "see A Fresh Letter"],
    "goal letters": ["key 7", "click Letter of the Goal", "see Any Box"],
    "plate channels": ["key s", "click Channel of the Plate", "see 4$"],
    "gate channels": ["key h", "click Channel of the Gate", "see 4$"],
    "selected box's letters": [*BOX, "key c", "see Z$"],
    "selected box's weight": [*BOX, "key w", "see Push Limit"],
    "push limit": [*BOX, "key w", "see Push Limit", "key 2 Return", "see Set the Limit", "key Return", "click Push limit 2", "see Push Limit"],
    "problems": [*BROKEN, "key F8", "see Problems$"],
    "verdict": ["key F7", "see Hide verdicts"],
    "playtest's menu": [*PLAY, "click More for This Playtest", "see Copy Moves"],
    "planned move's facts": ["paste a level", "key shift+Right", "click This Must Happen: the Move", "see What must happen"],
    "last move's facts": [*PLAY, "key Right", "click This Must Happen: the Last", "see What must happen"],
    "level's hint": [*DETAILS, "key Tab Tab Tab a Tab Tab Return", "see Main Menu", "key F5", "click The Hint That Players Get", "see a$"],
    "ideas' aim": [*IDEAS, "click What to look for", "see Best start"],
    "ideas' options": [*IDEAS, "click Options", "see Cannot be won without"],
    "health filter": [*GRID, "click Filter by Health", "see With Errors"],
    "mechanic filter": [*GRID, "click Filter by Needed", "see Any Mechanic"],
    "chapter filter": [*GRID, "click Filter by Chapter", "see Any Chapter"],
    "status filter": [*GRID, "click Filter by Status", "see Any Status"],
    "chapter menu": [*GRID, "click Set Chapter", "see New Chapter"],
    "status menu": [*GRID, "click Set Status", "see No Status"],
    "card's menu": [*GRID, "click Thumbnails", r"right-click \d+  ", "see Rename$"],
    "new chapter": [*GRID, "click Set Chapter", "choose New Chapter", "see New Chapter$"],
    "size of new levels": ["click More for This Level", "choose Size of New Levels", "see 16 × 12"],
    "chapter's details": ["click More for This Level", "choose Chapter Details", "see Opening Text"],
    "title in place": [*GRID, "key shift+F2", "see Title$"],
    "level's details": DETAILS,
    "level's status": [*DETAILS, "click Status", "see Final$"],
    "the look": [*MENU, "choose Change the Look", "see Change the Look$"],
    "pack's details": [*MENU, "choose Pack Details", "see Pack Details$"],
    "resize": ["key ctrl+r", "see Resize$"],
    "move list": [*PLAY, "key Right", "click More for This Playtest", "choose Keep Moves As", "see Move List"],
    "export": EXPORT,
    "export's formats": [*EXPORT, "click Format", "see Game Kit"],
    "export's errors": [*BROKEN, "key ctrl+shift+e", "see Errors Stopped"],
    "shortcuts": ["key ctrl+question", "see Keyboard Shortcuts"],
    "about": [*MENU, "choose About", "see Legal"],
    "unsaved work": ["paste a level", "key ctrl+w", "see Save Changes"],
    "report's removal": ["paste a report", "click Remove", "see Remove the Report"],
    "save chooser": ["key ctrl+shift+s", "see Save the Pack"],
    "bad file": [*ADD_LEVELS, "file cut.xml", "see The File Could Not Be Read"],
    "encodings": [*ENCODING, "click Encoding", "see Greek"],
    "tile's meanings": [*TILES, "click dungeon:0", "see Floor$"],
}


# Reading a whole window is slow, so the widget that a pattern found is tried first the next time.
_found: dict[tuple[object, ...], Node] = {}


def find_shown(window, pattern, role=None, state=State.SENSITIVE):
    """The first widget of that name that has a place. With a role, it also has the state."""

    def fits(node, name):
        return (
            re.match(pattern, name)
            and node.extents.width > 0
            and (role is None or re.match(role, node.role) and node.has(state))
        )

    key = (window.node.owner, window.node.path, pattern, role)
    if key in _found and fits(_found[key], _found[key].name):
        return _found[key]
    for node, name in window.node.walk():
        if fits(node, name):
            _found[key] = node
            return node
    return None


def find_ruler(desktop, canvas, of_columns):
    """Its numbers are the first thing that is drawn, seen from that side of the canvas."""
    (x, y), reach = canvas.centre, 50 * SCALE
    if of_columns:
        lines = (Rect(x - reach, top, 2 * reach, 1) for top in range(canvas.y + 2, y, 2))
    else:
        lines = (Rect(left, y - reach, 1, 2 * reach) for left in range(canvas.x + 2, x, 2))
    return next((line.centre for line in lines if len(set(desktop.read_pixels(line))) > 1), None)


def try_step(editor, step):
    """False if what the step needs is not on show."""
    verb, what = step.split(" ", 1)
    desktop = editor.desktop
    editor.settle()
    if verb == "key":
        editor.press(*what.split())
        return True
    if verb == "paste":
        desktop.write_clipboard(CLIPS[what])
        editor.press("ctrl+shift+v" if what == "a level" else "ctrl+v")
        return True

    window = editor.find_active_window()
    if window is None:
        return False
    if verb == "file":
        (editor.home / what).write_bytes(FILES[what])
        editor.choose_file(window.title, editor.home / what)
        return True

    role = {"see": None, "choose": "menu item"}.get(verb, "(?!label)")
    state = State.SELECTED if verb == "right-click" else State.SENSITIVE  # that level is in view
    node = find_shown(window, "Board$" if verb == "ruler" else what, role, state)
    if node is None or verb == "see":
        return node is not None
    if verb == "choose":  # GTK misreports places in a popover
        node.activate()
        return True

    area = window.locate(node)
    editor.settle()
    if window.locate(node) != area:  # a new dialog was still finding its size or its place
        return False
    place = find_ruler(desktop, area, what == "column") if verb == "ruler" else area.centre
    if place is not None:
        desktop.click(place, 3 if verb == "right-click" else 1)
    return place is not None


def try_return(editor):
    """Takes a resting editor one window nearer to the board in Edit. True once it has arrived."""
    window = editor.find_active_window()
    if window is None or find_shown(window, "Main Menu") is None:
        editor.press("Escape")
        editor.settle()
        return False
    for key in ["Escape", "F6"]:
        editor.press(key)
        editor.settle()
    if find_shown(window, "Brush ", ".*button") is None:
        editor.press("F5")
    return True
