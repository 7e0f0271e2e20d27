"""The pack as a grid, by the mouse."""

import tap
from accessible import State
from desktop import SCALE
from editor import launch
from tap import assert_equal
from waiting import wait_for, wait_until_equal

PACK = """
    Title: One
    @A-a

    Title: Two
    Needs: chain
    @$.

    Title: Three
    @$$-.

    b-B@
"""

TITLE_FIELD = ("Title$", State.EDITABLE)


def save_column(editor, read):
    return [read(level) for level in editor.save()]


def drag(editor, source, target):
    """To the far side of the target. The mark beside it shows that the drag has arrived."""
    window, desktop = editor.window, editor.desktop
    editor.settle()  # a card that is still changing would pass for the mark
    start, place = window.find_place(source).centre, window.find_place(target)
    x, y = place.x + place.width * 3 // 4, place.centre[1]
    strip = place._replace(x=x, y=y - place.height // 4, width=place.width // 2, height=1)
    # Off the centre, where a click just before would make this a double click.
    editor.take_hold((start[0], start[1] + 20 * SCALE))
    before = desktop.read_pixels(strip)

    def drag_until_marked():
        for nudge in [-2, -1, 0]:
            desktop.point((x + nudge, y))
            editor.settle()
        return sum(a != b for a, b in zip(before, desktop.read_pixels(strip))) > 5

    wait_for(drag_until_marked, "the mark of the place to drop")
    desktop.xdotool("mouseup", 1)


def test_two_levels_get_a_status_and_are_dragged_and_deleted():
    with launch(PACK) as editor:
        window = editor.window
        window.click("Pack$")
        window.find("4 levels · 1 with problems · 1 duplicate")
        window.find("2  Two, ✗ Broken pin")
        window.click("1  One, ✓ 2 pushes")
        editor.desktop.xdotool("keydown", "shift")
        window.click("2  Two,")
        editor.desktop.xdotool("keyup", "shift")
        window.find("2 selected")
        window.click("Set Status")
        window.find("Draft$", State.FOCUSED)
        editor.press("Down", "Return")
        window.expect_no("Draft$")

        drag(editor, "1  One,", "3  Three,")
        window.find("3  Two,")
        statuses = save_column(editor, lambda level: level["properties"].get("Status"))
        assert_equal(statuses, [None, "final", "final", None])

        window.click("Delete")
        window.find("2 levels ")
        editor.press("ctrl+z")
        assert_equal(save_column(editor, lambda level: level["title"]), ["Three", "One", "Two", ""])


def find_table_body(window, cell):
    """The list of the rows, below the header."""
    node = window.find(cell)
    while node.role != "list":
        node = node.parent
    return node


def drop_at_the_top_and_scroll(view, second, last):
    """The drop is where a drag scrolls the list up, and moves the row under the pointer."""
    pack = "".join(f"Title: T{number}\n#@{'-' * number}$.#\n\n" for number in range(1, 45))
    with launch(pack) as editor:
        window, desktop = editor.window, editor.desktop
        if view is not None:
            editor.press("ctrl+g")
            window.click(view)
        window.find(second)
        editor.settle()
        area = window.locate(find_table_body(window, second)) if view == "Table$" else window.find_place("Levels$")
        start = window.find_place(second).centre
        x, y = area.x + 30 * SCALE, area.y + 12 * SCALE
        editor.take_hold(start)
        for place in [(start[0] - 20, start[1]), (x, start[1]), (x, y + 1), (x, y)]:
            desktop.point(place)
            editor.settle()
        desktop.xdotool("mouseup", 1)
        wait_until_equal(lambda: editor.save()[0]["title"], "T2")

        def scroll_to_the_end():
            desktop.xdotool("mousemove", *area.centre, "click", "--repeat", 40, "--delay", 1, 5)
            editor.settle()
            row = window.look_for(last)
            return row is not None and row.extents.width > 0

        wait_for(scroll_to_the_end, "the last level")
        assert window.find_place(last).centre[1] < area.y + area.height


def test_the_thumbnails_scroll_after_a_drop():
    drop_at_the_top_and_scroll("Thumbnails", "2  T2,", "44  T44,")


def test_the_table_scrolls_after_a_drop():
    drop_at_the_top_and_scroll("Table$", "T2$", "T44$")


def test_the_sidebar_scrolls_after_a_drop():
    drop_at_the_top_and_scroll(None, "2  T2,", "44  T44,")


def test_the_table_is_filtered_and_opens_a_level():
    with launch(PACK) as editor:
        window = editor.window
        editor.press("ctrl+g")
        window.click("Table$")
        window.find("Duplicate of 1")
        window.find(r"Chain \(first\)")
        window.find("Untitled$")

        editor.press("ctrl+f")
        editor.type("tw")
        window.find("1 of 4 levels")
        place = window.find_place("Two$").centre
        editor.desktop.xdotool("mousemove", *place, "click", "--repeat", 2, "--delay", 1, 1)
        window.find("Level 2 of 4")
        window.find("⚠ A solution goes round the pin “A chain push”")

        editor.press("F2")
        dialog = editor.find_dialog("Level Details")
        field = dialog.find("Chapter", State.EDITABLE)
        editor.desktop.click(dialog.locate(field).centre)
        editor.type("Docks")
        editor.press("Return")
        window.expect_focus()
        assert_equal(editor.save()[1]["properties"], {"Chapter": "Docks"})


CHAPTERS = """
    Title: B
    Chapter: Docks
    #@$.#

    Title: A
    Chapter: Docks
    #@-$.#

    Title: C
    Chapter: Ice
    #@--$.#
"""


def expect_places(editor, places):
    def read(level):
        return f"{level['title']} {level['properties']['Chapter']}"

    wait_until_equal(lambda: save_column(editor, read), places)


def double_click(editor, pattern):
    editor.settle()
    place = editor.window.find_place(pattern).centre
    editor.desktop.xdotool("mousemove", *place, "click", "--repeat", 2, "--delay", 1, 1)


def test_a_chapter_and_a_title_are_edited_from_the_list():
    with launch(CHAPTERS, timed_clicks=False) as editor:
        window = editor.window
        double_click(editor, "Ice$")
        editor.find_dialog("Chapter Details")
        editor.type("Frost\tIt is cold.")
        editor.press("shift+Tab", "Return")
        window.find("Frost$")
        window.expect_focus()
        window.click("More for This Level")
        window.activate("Move Chapter Up")
        expect_places(editor, ["C Frost", "B Docks", "A Docks"])
        assert "Opening 1: It is cold." in editor.path.read_text()

        double_click(editor, "2  B$")
        window.find(*TITLE_FIELD)
        editor.type("Bay")
        editor.press("Return")
        window.expect_no(*TITLE_FIELD)
        editor.press("shift+F2")
        window.find(*TITLE_FIELD)
        editor.type("Given up")
        editor.press("Escape")
        window.expect_no(*TITLE_FIELD)
        expect_places(editor, ["C Frost", "Bay Docks", "A Docks"])

        editor.press("ctrl+g")
        window.find("3 levels")
        double_click(editor, "Frost$")
        assert "It is cold." in editor.find_dialog("Chapter Details").read_entries()
        editor.press("Escape")


def test_the_pack_view_sorts_renames_and_drags_into_a_chapter():
    with launch(CHAPTERS) as editor:
        window = editor.window
        editor.press("ctrl+g")
        window.click("Table$")
        table = find_table_body(window, "C$")
        # A chapter's name is in each of its rows, and once more as their heading.
        wait_until_equal(lambda: sum(name == "Docks" and node.role == "label" for node, name in table.walk()), 3)
        window.click("Title$")
        window.click("Apply This Order")
        expect_places(editor, ["A Docks", "B Docks", "C Ice"])
        window.expect_no("Apply This Order")
        editor.press("shift+F2")
        window.find(*TITLE_FIELD)
        editor.type("Bay")
        editor.press("Return")
        window.expect_no(*TITLE_FIELD)
        window.click("Thumbnails")
        drag(editor, "1  A,", "3  C,")
        expect_places(editor, ["Bay Docks", "C Ice", "A Ice"])


def test_each_chapter_has_rows_of_its_own_which_the_arrows_cross():
    with launch(CHAPTERS + "\n    Title: D\n    Chapter: Ice\n    #@---$.#\n") as editor:
        window = editor.window

        def expect_same_column(upper, lower):
            def compare():
                first, second = (window.find_place(name) for name in (upper, lower))
                return first.x == second.x and first.y < second.y

            wait_for(compare, f"{lower!r} below {upper!r}")

        editor.press("ctrl+g")
        window.find("1  B,", State.FOCUSED)
        expect_same_column("Docks$", "Ice$")
        expect_same_column("1  B,", "3  C,")
        for key, card in [("Right", 2), ("Right", 3), ("Left", 2), ("Down", 4), ("Right", 4), ("Home", 1), ("End", 4)]:
            editor.press(key)
            editor.settle()
            assert window.find(f"{card}  .,", State.FOCUSED).has(State.SELECTED)
        editor.press("shift+Left", "shift+Left")
        window.find("3 selected")
        editor.press("Home", "ctrl+shift+Page_Down")
        window.find("2  B,", State.FOCUSED)
        editor.press("ctrl+shift+Page_Down")
        expect_same_column("1  A,", "2  B,")
        editor.press("End", "Return")
        window.find("Level 4 of 4")


def test_a_row_of_the_table_is_dragged_by_its_very_edge():
    with launch(CHAPTERS) as editor:
        window, desktop = editor.window, editor.desktop
        editor.press("ctrl+g")
        window.click("Table$")
        window.find("C$")
        editor.settle()
        _, second, last = (window.locate(row) for row in find_table_body(window, "C$").children)
        x = second.centre[0]
        editor.take_hold((x, second.y - SCALE))
        for y in [second.centre[1], last.y + 2, last.centre[1] + 4, last.centre[1] + 5]:
            desktop.point((x, y))
            editor.settle()
        desktop.xdotool("mouseup", 1)
        wait_until_equal(lambda: [level["properties"]["Chapter"] for level in editor.save()], ["Docks", "Ice", "Ice"])


def test_line_breaks_stay_in_a_hint_and_are_spaces_in_a_title():
    with launch(CHAPTERS) as editor:
        window = editor.window
        editor.desktop.write_clipboard("Go\r\neast\n")
        editor.press("shift+F2")
        window.find(*TITLE_FIELD)
        editor.press("ctrl+v")
        wait_for(lambda: any("east" in text for text in window.read_entries()), "the pasted title")
        editor.press("Return")
        window.find("1  Go east,")
        window.expect_no(*TITLE_FIELD)

        editor.press("F2")
        dialog = editor.find_dialog("Level Details")
        editor.press("Tab", "Tab", "Tab", "G", "o", "Return", *"east", "Return")
        dialog.click("Apply$")
        window.expect_focus()
        editor.press("F2")
        assert "Go\neast" in editor.find_dialog("Level Details").read_entries()
        editor.press("Escape")
        window.expect_focus()
        editor.press("F5")
        window.click("The Hint That Players Get")
        window.find("Go.east$")
        editor.press("Escape")
        window.expect_no("Go\neast$")


def test_the_details_of_a_pack_have_open_levels_and_sounds():
    with launch(CHAPTERS) as editor:
        editor.press("F10")
        editor.window.activate("Pack Details")
        dialog = editor.find_dialog("Pack Details$")
        editor.type("\t\t\t\t\tfew")
        editor.press("Return")
        dialog.find(".*must be a whole number")
        editor.press("ctrl+a")
        editor.type("3\tnoises")
        editor.press("Return")
        editor.window.expect_focus()
        editor.save()
        assert "Open levels: 3\nSounds: noises\n" in editor.path.read_text()


def test_a_hint_and_remarks_are_kept_and_the_pack_reopens_at_their_level():
    with launch(CHAPTERS, remembers=True) as editor:
        editor.press("Page_Down", "F2")
        editor.find_dialog("Level Details")
        editor.type("\t\t\tEast\tToo easy\t")
        editor.press("Return")
        editor.window.expect_focus()
        assert_equal(editor.save()[1]["properties"], {"Chapter": "Docks", "Hint": "East", "Remarks": "Too easy"})
        editor.quit()
        editor.start(editor.path)
        editor.window.find("Level 2 of 3")


def test_remarks_are_labelled_and_apart_from_the_notes():
    with launch("Collection: A\n\nRemarks: Too easy\nNotes: Go east, then rest.\n#@$.#\n") as editor:
        editor.window.find("Go east, then rest.\nRemarks: Too easy$")


tap.main(globals())
