"""Plays exported pages in Chromium. All tests share one browser."""

import atexit
import json
import random
import shutil
import subprocess
import sys
import tempfile
import textwrap
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from tap import Skip, assert_equal, main, require, run

CLI = Path(sys.argv[1]).resolve()
HERE = Path(__file__).resolve().parent
PACK = HERE / "pack.skb"
FOLDER = Path(tempfile.mkdtemp())
atexit.register(shutil.rmtree, FOLDER)

WASD = str.maketrans("lurd", "awds")
LEFT, UP, RIGHT, DOWN, ENTER = "\ue012", "\ue013", "\ue014", "\ue015", "\ue007"


@cache
def get_browser():
    require("chromium", "chromedriver")
    try:
        from browser import start_browser
    except ImportError:
        raise Skip("Selenium is not installed") from None
    browser = start_browser()
    atexit.register(browser.quit)
    return browser


def evaluate(expression, *arguments):
    return get_browser().execute_script("return " + expression, *arguments)


def send(command, **arguments):
    return get_browser().execute_cdp_cmd(command, arguments)


def export(pack, name="game.html"):
    run(CLI, "convert", pack, FOLDER / name)
    return (FOLDER / name).as_uri()


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


def serve(pack):
    """Its address on a static host. Each has a port, and so a storage, of its own."""
    export(pack)
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(FOLDER)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/game.html"


def write(name, text):
    (FOLDER / name).write_text(text)
    return FOLDER / name


def ask(*arguments):
    done = subprocess.run([CLI, *arguments, "--json"], capture_output=True, check=False)
    assert done.stdout, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


@contextmanager
def visit(address, before="", **screen):
    """A first visit. The page must log no error, and request nothing but itself.

    All files share one storage, so theirs is cleared at each load: to test reloading, serve().
    """
    browser = get_browser()
    from browser import set_screen

    set_screen(browser, **screen)
    browser.get("about:blank")
    browser.get_log("performance")
    browser.get_log("browser")
    first = "if (location.protocol === 'file:') localStorage.clear();"
    script = send("Page.addScriptToEvaluateOnNewDocument", source=first + before)
    try:
        browser.get(address)
        yield browser
    finally:
        send("Page.removeScriptToEvaluateOnNewDocument", **script)
    assert_equal(browser.get_log("browser"), [])
    events = [json.loads(entry["message"])["message"] for entry in browser.get_log("performance")]
    requests = {e["params"]["request"]["url"] for e in events if e["method"] == "Network.requestWillBeSent"}
    assert_equal(requests - {"data:,"}, {address.split("#")[0]})


def press(keys):
    get_browser().switch_to.active_element.send_keys(keys)


def press_quickly(keys):
    evaluate("[...arguments[0]].forEach((key) => dispatchEvent(new KeyboardEvent('keydown', {key})))", keys)


def open_level(name):
    evaluate("location.assign('#level=' + arguments[0])", str(name))


def state():
    return evaluate("sokenban.state()")


def text(selector):
    return evaluate("document.querySelector(arguments[0]).textContent", selector)


def click(name):
    get_browser().find_element("id", name).click()


def touch(*points):
    for i, (x, y) in enumerate(points):
        send("Input.dispatchTouchEvent", type="touchMove" if i else "touchStart", touchPoints=[{"x": x, "y": y}])
    send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    wait_for_frames(1)


def find_middle(name):
    box = evaluate("document.getElementById(arguments[0]).getBoundingClientRect()", name)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def wait_for_frames(count):
    get_browser().execute_async_script(
        "const [count, done] = arguments, wait = (n) => n ? requestAnimationFrame(() => wait(n - 1)) : done(); wait(count)",
        count,
    )


def test_the_page_is_small_and_holds_no_solution():
    pack = HERE.parents[1] / "levels/puzzles.xml"
    export(pack)
    page = (FOLDER / "game.html").read_text()
    solutions = [level["solution"] for level in ask("info", pack)[0]["levels"]]
    assert len(solutions) >= 10 and len(page.encode()) < 200_000
    assert_equal([solution for solution in solutions if solution in page], [])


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


def test_keys_win_and_the_page_waits():
    with visit(serve(PACK) + "#level=first") as browser:
        press(UP + UP)
        assert_equal(text("#message"), "The pusher hits a wall.")
        assert_equal(text("#announcer"), "The pusher hits a wall.")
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
        browser.refresh()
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
        press("dd")
        click("back")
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
        browser.refresh()
        evaluate("clock += 3000")
        press("dd" + ENTER)
        press("s")
        click("game-report")
        browser.find_element("id", "tester-name").send_keys("Wasd, é.")
        click("copy-report")
        wrapped = textwrap.fill(evaluate("copied"), 23)
        late = write("late.txt", "Here it is:\n" + textwrap.indent(wrapped, "> ") + "\nBye")

        click("forget")
        browser.switch_to.alert.accept()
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
