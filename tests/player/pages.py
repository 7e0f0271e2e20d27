"""Exports pages and plays them in Chromium. All tests of a file share one browser."""

import atexit
import json
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tap import Skip, assert_equal, require, run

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


def export(pack, *options, name="game.html"):
    run(CLI, "convert", pack, FOLDER / name, *options)
    return (FOLDER / name).as_uri()


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


def serve(pack, *options):
    """Its address on a static host. Each has a port, and so a storage, of its own."""
    export(pack, *options)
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


def reload():
    """The server dates a file by the second, too coarsely for the cache."""
    send("Network.clearBrowserCache")
    get_browser().refresh()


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
    assert_equal({url for url in requests if not url.startswith("data:")}, {address.split("#")[0]})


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


def wait_until_shown(name):
    get_browser().execute_async_script(
        "const [id, done] = arguments, wait = () => document.getElementById(id).hidden ? requestAnimationFrame(wait) : done(); wait()",
        name,
    )


def wait_for_frames(count):
    get_browser().execute_async_script(
        "const [count, done] = arguments, wait = (n) => n ? requestAnimationFrame(() => wait(n - 1)) : done(); wait(count)",
        count,
    )
