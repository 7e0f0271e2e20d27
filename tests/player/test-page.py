"""Playing a page."""

import random
import textwrap
from xml.sax.saxutils import escape, quoteattr

from pages import CLI, DOWN, ENTER, FOLDER, HERE, LEFT, PACK, RIGHT, UP, WASD
from pages import ask, click, evaluate, export, find_middle, open_level, press, press_quickly, reload
from pages import serve, state, text, touch, visit, wait_for_frames, wait_until_shown, write
from tap import assert_equal, main, run


def test_the_page_is_small_and_holds_no_solution():
    pack = HERE.parents[1] / "levels/puzzles.xml"
    export(pack)
    page = (FOLDER / "game.html").read_text()
    solutions = [level["solution"] for level in ask("info", pack)[0]["levels"]]
    assert len(solutions) >= 10 and len(page.encode()) < 200_000
    assert_equal([solution for solution in solutions if solution in page], [])


def read_middle_row():
    """The colours that are drawn across the board's canvas, from the left."""
    wait_for_frames(2)
    row = evaluate(
        "[...((canvas) => canvas.getContext('2d').getImageData(0, canvas.height / 2, canvas.width, 1).data)"
        "(document.querySelector('#stage canvas'))]"
    )
    return [bytes(row[i : i + 3]).hex() for i in range(0, len(row), 4) if row[i + 3] > 0]


def test_the_page_draws_with_the_skin_and_no_floor_outside_the_walls():
    board = "\n\n--#######\n--#@-$.-#\n--#######\n"
    with visit(export(write("plain.skb", "Collection: A" + board)) + "#level=1"):
        row = read_middle_row()
        assert_equal((row[0], "f1f0e9" in row), ("4a465a", True))
    with visit(export(write("dungeon.skb", "Collection: A\nSkin: dungeon" + board)) + "#level=1"):
        row = read_middle_row()
        assert_equal((row[0], "3e3957" in row, "f1f0e9" in row), ("14101f", True, False))


def test_random_games_agree_with_the_command_line():
    chance = random.Random(1)
    for pack, levels in (PACK, [1, 2, 3, 3, 3, 4, 4, 4]), (HERE.parent / "rules/mechanics.skb", range(1, 40, 3)):
        with visit(export(pack)):
            for level in levels:
                moves = "".join(chance.choices("lurd", k=50))
                (expected,) = ask("play", pack, moves, "--level", str(level))
                del expected["rejected"]
                open_level(level)
                press_quickly(moves.translate(WASD))
                assert_equal(state(), expected | {"level": level})
                press_quickly("zzzyyy" + "rz")
                assert_equal(state(), expected | {"level": level})


def test_exits_ledges_and_gaps_are_played_told_and_explained():
    with visit(export(write("ground.skb", "@$''--\n[-AA'-\n/[[--}\n")) + "#level=1"):
        for keys, sentence in [
            (DOWN, "You cannot climb the ledge from here."),
            (RIGHT, "A crate squeezes through a gap. You are at 1, 0. A crate is at 4, 0. Go to an exit."),
            (DOWN + RIGHT, "Box A is too big for the gap."),
            (UP + RIGHT + RIGHT, "A crate would leave the board."),
            (DOWN, "You squeeze through a gap. You are at 4, 2."),
            (RIGHT, "You are at 5, 2. You reach an exit. Solved!"),
        ]:
            press(keys)
            assert text("#announcer").startswith(sentence), text("#announcer")
        click("game-help")
        help = text("#legend")
        assert_equal([word in help for word in ("exit", "ramp", "gap", "ice", "every goal.")], [True] * 3 + [False] * 2)


def test_keys_win_and_the_page_waits():
    with visit(serve(PACK) + "#level=first") as browser:
        press(UP + UP)
        assert_equal(text("#message"), "A wall is in your way.")
        assert_equal(text("#announcer"), "A wall is in your way.")
        press(DOWN + RIGHT + "D")
        assert "A crate is at 5, 2. Goals covered: 1 of 1. Solved!" in text("#announcer")
        wait_for_frames(3)
        assert_equal((state()["level"], state()["solved"]), (1, True))
        press("r" + RIGHT + RIGHT + "r" + LEFT + RIGHT + RIGHT + RIGHT + ENTER)
        assert_equal((state()["level"], state()["moves"]), (2, 0))
        assert browser.current_url.endswith("#level=hook")

        # The win follows its level's id to another place in the pack.
        head, first, second = PACK.read_text().split("\n\n")[:3]
        export(write("turned.skb", "\n\n".join([head, second, first])))
        reload()
        click("back")
        assert_equal(state(), None)
        assert_equal(text("#chapters"), "Boxes1 Hook2 First push✓ Moves: 2. Pushes: 2.")
        open_level(9)
        assert "no playable level" in text("#problem")


def test_a_phone_plays_by_touch():
    with visit(export(PACK) + "#level=1", phone=True, dark=True):
        x, y = find_middle("board")
        cell = 51
        touch((x + 2 * cell, y - cell))
        assert_equal((state()["pieces"][1], state()["moves"]), ("-----@-", 4))
        touch(find_middle("restart"))
        assert_equal(state()["moves"], 0)
        touch((x, y), (x + 40, y + 5), (x + 90, y))
        assert_equal(state()["pieces"][2], "---@$--")
        touch((x + cell, y))
        assert state()["solved"]
        assert_equal(evaluate("[innerWidth, document.documentElement.scrollWidth]"), [375, 375])
        wait_until_shown("next")
        touch(find_middle("next"))
        assert_equal(state()["level"], 2)


def test_waves_are_animated_unless_motion_is_reduced():
    count_pictures = """const done = arguments[0], pictures = new Set(), start = performance.now();
        let clock = 0;
        performance.now = () => start + clock;
        dispatchEvent(new KeyboardEvent('keydown', {key: 'd'}));
        const look = () => {
          pictures.add(document.getElementById('board').toDataURL());
          (clock += 100) > 700 ? done(pictures.size) : requestAnimationFrame(look);
        };
        requestAnimationFrame(look);"""
    for still in False, True:
        with visit(export(PACK) + "#level=all", still=still) as browser:
            n_pictures = browser.execute_async_script(count_pictures)
            assert n_pictures == 1 if still else n_pictures > 4, n_pictures
            assert "A crate slides. A crate falls into a pit." in text("#announcer")


def test_hostile_texts_stay_text():
    hostile = "</script></title><!--<script><img src=x onerror=alert(1)>{{data}}{piece}$&\\0\"'\u2028é"
    quoted, notes = quoteattr(hostile), f"<notes>{escape(hostile)}</notes>"
    pack = write(
        "hostile.xml",
        f"""<sokenban-pack version="1" title={quoted} author={quoted}>{notes}
        <level id={quoted} title={quoted}>{notes}<row>@$.</row><property name="Chapter" value={quoted}/></level>
        </sokenban-pack>""",
    )
    with visit(export(pack)):
        for selector in "title", "#pack-title", "#pack-author", "#pack-notes", "section h2":
            assert_equal(text(selector), hostile)
        click("play")
        assert_equal([text("#level-title"), text("#level-notes")], [hostile] * 2)
        assert_equal(evaluate("[document.images.length, document.scripts.length]"), [0, 2])
        press("d")
        (line,) = ask("playtests", pack, write("report.txt", evaluate("sokenban.report()")))
        assert_equal((line["id"], line["solved"]), (hostile, 1))


def test_it_plays_where_storage_is_denied():
    deny = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }});"
    with visit(export(PACK) + "#level=1", before=deny):
        assert "cannot save" in text("#game-unsaved")
        press("dd")
        wait_until_shown("victory")
        assert_equal(text("#victory-best"), "This win is not saved.")
        click("back")
        assert "cannot save" in text("#menu-unsaved")
        assert_equal(text("#progress-label"), "Solved: 1 of 4")
        click("menu-report")
        assert "keeps nothing" in text("#report-status")
        assert_equal(ask("playtests", PACK, write("report.txt", evaluate("sokenban.report()")))[0]["solved"], 1)


def test_it_goes_on_where_the_address_cannot_change():
    deny = "history.pushState = () => { throw new DOMException('', 'SecurityError'); };"
    with visit(export(PACK) + "#level=1", before=deny):
        press("dd" + ENTER)
        assert_equal(state()["level"], 2)


def test_a_report_makes_the_round_trip():
    clock = "window.clock = 0; performance.now = () => clock;"
    spy = "navigator.clipboard.writeText = async (text) => { window.copied = text; };"
    with visit(serve(PACK) + "#level=1", before=clock + spy) as browser:
        evaluate("clock += 4000")
        press("wdszyr")
        early = write("early.txt", evaluate("sokenban.report()"))
        reload()
        evaluate("clock += 3000")
        press("dd" + ENTER)
        press("s")
        click("game-report")
        browser.find_element("id", "tester-name").send_keys("Wasd, é.")
        click("copy-report")
        wrapped = textwrap.fill(evaluate("copied"), 23)
        late = write("late.txt", "Here it is:\n" + textwrap.indent(wrapped, "> ") + "\nBye")

        click("forget")
        click("forget")
        assert "attempt" not in evaluate("sokenban.report()")

    assert_equal([line["solved"] for line in ask("playtests", PACK, early)], [0])
    won, lost = ask("playtests", PACK, late, early)
    assert_equal([won[key] for key in ("level", "testers", "solved", "seconds", "restarts")], [1, 1, 1, 7, 1])
    assert_equal((won["results"][0]["name"], won["results"][0]["undos"]), ("Wasd, é.", 1))
    assert_equal([(move["from"], move["direction"]) for move in won["losing_moves"]], [([3, 1], "down")])
    assert_equal([(win["line"], win["shorter"]) for win in won["shortcuts"]], [("RR", True)])
    assert_equal((lost["level"], lost["solved"], lost["results"][0]["gave_up_at"]), (2, 0, [1, 2]))
    assert "Losing move: Down from 3,1." in run(CLI, "playtests", PACK, "-", input=late.read_text())
    cut = write("cut.txt", late.read_text()[:-60])
    assert "cut.txt:2: The report is cut off" in run(CLI, "playtests", PACK, cut, status=2)


main(globals())
