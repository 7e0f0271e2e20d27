"""What a page keeps in the browser, through edits of its pack, and what its reports then say."""

import json
import re
from contextlib import contextmanager

from pages import ENTER, HERE, ask, click, evaluate, export, get_browser, open_level, press, reload, serve
from pages import state, text, visit, wait_for_frames, wait_until_shown, write
from tap import assert_equal, main

RELEASE_2 = HERE.parent / "release-2/browser"
RELEASE_3 = HERE.parent / "release-3/browser"
LEVELS = "\n\nTitle: Alpha\nId: first\n#@$.#\n\nTitle: Beta\n#@-$.#\n\n#@--$.#\n"
OTHER_LEVELS = "\n\nTitle: Alpha\nId: first\n#.$@#\n\nTitle: Beta\n#.$-@#\n\n#.$---@#\n"
DEMO = "Collection: Demo\nAuthor: Ann" + LEVELS
CLOCK = "window.clock = 0; performance.now = () => clock;"


def play(pack, before=""):
    return visit(serve(write("pack.skb", pack)), before=before)


def replace_page(pack):
    """Puts another page on the same host, and opens its title screen."""
    export(write("pack.skb", pack))
    evaluate("history.replaceState(null, '', '#')")
    reload()


def win(*levels):
    for level in levels:
        open_level(level)
        press("d" * level)
        assert state()["solved"]


def list_verdicts():
    verdicts = evaluate("[...document.querySelectorAll('.verdict')].map((verdict) => verdict.textContent)")
    return ["changed" if "changed" in verdict else "won" if verdict else "" for verdict in verdicts]


def report():
    return evaluate("sokenban.report()")


def find_tester(report_text):
    return re.findall(r"tester (\w+)", report_text)[0]


def sum_up(pack, *reports):
    return ask("playtests", write("pack.skb", pack), write("reports.txt", "".join(reports)))


def delete_data():
    click("game-report" if state() else "menu-report")
    click("forget")
    click("forget")


def with_id(pack, game_id):
    return pack.replace("\n", f"\nGame id: {game_id}\n", 1)


@contextmanager
def second_tab():
    """Gives a function that goes to the other tab."""
    browser = get_browser()
    first, address = browser.current_window_handle, browser.current_url
    browser.switch_to.new_window("tab")
    second = browser.current_window_handle
    browser.get(address)
    try:
        yield lambda: browser.switch_to.window(first if browser.current_window_handle == second else second)
    finally:
        browser.switch_to.window(second)
        browser.close()
        browser.switch_to.window(first)


def test_games_of_one_title_keep_their_own_records():
    mine = with_id(DEMO, "mine")
    with play(mine):
        win(1, 2)
        tester = find_tester(report())
        for other in with_id(DEMO, "other"), DEMO:
            replace_page(other)
            assert_equal(list_verdicts(), ["", "", ""])
            assert "attempt" not in report()
            delete_data()
        replace_page(mine.replace("Demo", "Renamed").replace("Ann", "Bo"))
        assert_equal((list_verdicts(), find_tester(report())), (["won", "won", ""], tester))


def test_a_game_that_gains_ids_keeps_its_record():
    with play(DEMO):
        win(1, 2, 3)
        early = report()
        for other in DEMO.replace("Ann", "Bo"), with_id(DEMO.replace(LEVELS, OTHER_LEVELS), "other"):
            replace_page(other)
            assert_equal(list_verdicts(), ["", "", ""])
            delete_data()

        named = with_id(DEMO, "demo-1").replace("Demo", "Renamed").replace("Beta", "Beta\nId: beta")
        replace_page(named)
        assert_equal((list_verdicts(), find_tester(report())), (["won"] * 3, find_tester(early)))
        for reports in [early], [report()], [early, report()]:
            assert_equal([(line["testers"], line["solved"]) for line in sum_up(named, *reports)], [(1, 1)] * 3)

        replace_page(named.replace("Beta", "Second").replace("#@-$.#", "#@-$.-#"))
        assert_equal(list_verdicts(), ["won", "changed", "won"])
        delete_data()
        reload()
        assert_equal(list_verdicts(), ["", "", ""])


def test_a_win_stays_with_its_level():
    with play(DEMO):
        win(2, 3)
        edited = DEMO.replace(".#", ".-#")
        replace_page(edited)
        assert_equal(list_verdicts(), ["", "changed", "changed"])
        assert_equal([(line["level"], line["changed"]) for line in sum_up(edited, report())], [(2, 1)])
        replace_page(DEMO.replace("Title: Beta\n#@-$.#", "#.$@#\n\n#.$-@#"))
        assert_equal(list_verdicts(), ["", "", "", "won"])


def test_what_release_2_stored_is_taken_over():
    kept = (RELEASE_2 / "pack.skb").read_text()
    stored = json.loads((RELEASE_2 / "storage.json").read_text())
    sent = (RELEASE_2 / "report.txt").read_text()
    namesake = kept.split("\n\n")[0] + OTHER_LEVELS.replace("first", "the - first")
    with play(DEMO):
        for pack in kept, with_id(kept, "kept").replace("Beta", "Beta\nId: beta"):
            evaluate("localStorage.clear(), Object.assign(localStorage, arguments[0]), null", stored)
            replace_page(with_id(namesake, "other"))
            assert_equal(list_verdicts(), ["", "", ""])
            delete_data()

            replace_page(pack)
            assert_equal(list_verdicts(), ["won", "won", ""])
            assert_equal(sum_up(pack, report()), sum_up(pack, sent))
            assert_equal(sum_up(pack, sent, report()), sum_up(pack, sent))
            assert_equal([line["results"][0]["name"] for line in sum_up(pack, sent)], ["Zoë"] * 3)

            delete_data()
            assert_equal(set(evaluate("Object.keys(localStorage)")) & set(stored), set())

        for pack, verdicts in [
            (kept.replace(".#", ".-#"), ["changed", "changed", ""]),
            (kept.replace("Title: Beta\n#@-$.#\n\n", ""), ["won", ""]),
        ]:
            evaluate("localStorage.clear(), Object.assign(localStorage, arguments[0]), null", stored)
            replace_page(pack)
            assert_equal(list_verdicts(), verdicts)


def test_what_release_3_stored_is_still_there():
    kept = (RELEASE_3 / "pack.skb").read_text()
    stored = json.loads((RELEASE_3 / "storage.json").read_text())
    sent = (RELEASE_3 / "report.txt").read_text()
    with play(DEMO):
        evaluate("localStorage.clear(), Object.assign(localStorage, arguments[0]), null", stored)
        replace_page(kept)
        assert_equal(list_verdicts(), ["won", "won", ""])
        assert_equal(sum_up(kept, report()), sum_up(kept, sent))
        assert_equal([line["results"][0]["name"] for line in sum_up(kept, sent)], ["Zoë"] * 3)

        click("play")
        assert_equal((state()["level"], state()["moves"]), (3, 1))
        press("y")
        assert_equal(state()["moves"], 2)


def test_time_counts_while_the_board_is_in_sight():
    with play(DEMO, before=CLOCK):
        open_level(2)
        evaluate("clock += 40000")
        click("back")
        open_level(2)
        press("d")
        for dialog in "help", "report":
            evaluate("clock += 1000")
            click("game-" + dialog)
            evaluate("clock += 100000")
            click("close-" + dialog)
        evaluate("clock += 5000")
        reload()
        evaluate("clock += 3000")
        press("d")
        (line,) = sum_up(DEMO, report())
        assert_equal((line["seconds"], line["restarts"], line["solved"]), (50, 0, 1))


def test_two_tabs_have_one_record():
    pack = "Collection: Tabs\n\n#---@--$.#\n"
    spy = "URL.createObjectURL = (blob) => { window.saved = blob; return '#' }; HTMLAnchorElement.prototype.click = () => {};"
    with play(pack, before=spy):
        open_level(1)
        press("a")
        with second_tab() as switch:
            press("d")
            switch()
            press("a")
            click("game-report")
            assert_equal(sum_up(pack, report())[0]["results"][0]["line"], "ll")

            switch()
            press("d")
            switch()
            wait_for_frames(2)
            click("save-report")
            assert_equal(sum_up(pack, evaluate("saved.text()"))[0]["results"][0]["line"], "rr")

            click("forget")
            click("forget")
            switch()
            wait_for_frames(2)
            press("a")
            assert_equal(re.sub(r"\d+s", "", "".join(re.findall(r"attempt \d+, \d+, (\w+)", report()))), "l")


def test_a_second_tab_lists_a_new_win():
    with play(DEMO), second_tab() as switch:
        win(2)
        switch()
        wait_for_frames(2)
        assert_equal(list_verdicts(), ["", "won", ""])


def test_a_full_storage_loses_nothing_that_was_sent():
    fill = "for (let size = 1 << 23, n = 0; size > 0; ) try { localStorage['junk' + n++] = 'x'.repeat(size) } catch { size >>= 1 }"
    with play(DEMO) as browser:
        win(1)
        wait_until_shown("victory")
        assert_equal((text("#game-unsaved"), text("#victory-best")), ("", "That is your best."))
        browser.execute_script(fill)
        press(ENTER + "d")
        assert "cannot save" in text("#game-unsaved")
        press("d")
        wait_until_shown("victory")
        assert_equal(text("#victory-best"), "This win is not saved.")
        early = report()

        replace_page(DEMO)
        win(3)
        assert_equal([(line["testers"], line["solved"]) for line in sum_up(DEMO, early, report())], [(1, 1)] * 3)

        evaluate("localStorage.removeItem(Object.keys(localStorage).find((key) => localStorage[key].length > 1e6))")
        press("z")
        assert_equal(text("#game-unsaved"), "")
        replace_page(DEMO)
        assert_equal(list_verdicts(), ["won", "", "won"])


def test_a_report_has_nothing_that_typography_changes():
    title = "A - B -- 3x3x3 (c)...  1/2 'so' " + "w" * 30 + " 12"
    pack = f"Collection: {title}\nAuthor: {title}\n\nTitle: {title}\nId: {title}\n#@$.#\n"
    with play(pack):
        win(1)
        assert_equal(re.findall(r"-|\+\+|\.\.|,,|\dx\d|[^\w\s,.%+]|^\d+\.$", report(), re.MULTILINE), [])
        assert_equal(sum_up(pack, report())[0]["solved"], 1)


main(globals())
