"""Measures how long the web game of a pack of 1,000 levels takes to show its first screen.

That is from the start of the navigation to the frame after the first thumbnail or board is drawn.
"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from browser import set_screen, start_browser

N_RUNS = 7
HUNDRED_LEVELS = Path(__file__).resolve().parents[1] / "bench/sokenban-100.skb"
WATCH = """window.shown = new Promise((resolve) => {
  const look = () => document.querySelector('.thumbnail canvas, #game:not([hidden])')
    ? requestAnimationFrame(() => resolve(performance.now())) : requestAnimationFrame(look);
  look();
});"""


def measure(browser, address):
    browser.get("about:blank")
    browser.execute_cdp_cmd("Performance.disable", {})
    browser.execute_cdp_cmd("Performance.enable", {"timeDomain": "threadTicks"})
    browser.get(address)
    milliseconds = browser.execute_async_script("shown.then(arguments[0])")
    metrics = browser.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
    return milliseconds, next(1000 * m["value"] for m in metrics if m["name"] == "TaskDuration")


def main(sokenban):
    with tempfile.TemporaryDirectory() as folder, start_browser() as browser:
        page = Path(folder, "game.html")
        subprocess.run([sokenban, "convert", *[HUNDRED_LEVELS] * 10, page], check=True, capture_output=True)
        print(f"The page has {page.stat().st_size / 1000:.0f} kB.")
        set_screen(browser)
        browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCH})
        for name, fragment in ("title screen", ""), ("level 1,000", "#level=1000"):
            times, busy = zip(*(measure(browser, page.as_uri() + fragment) for _ in range(N_RUNS)))
            print(
                f"{name:<13} median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms;",
                f"the page's thread used {statistics.median(busy):.0f} ms of CPU time",
            )


main(*sys.argv[1:])
