"""What makes a page a finished game: the player's place, the controls, the story, sounds and frames."""

import base64
import io
import time
import wave

from pages import CLI, DOWN, ENTER, FOLDER, LEFT, PACK, RIGHT, UP
from pages import ask, click, evaluate, export, find_middle, get_browser, open_level, press, press_quickly, reload
from pages import send, serve, state, text, visit, wait_for_frames, wait_until_shown, write
from tap import assert_equal, main, run

STORY = """Collection: Tale
Open levels: 1
Ending: Home at last.
Credits: By Ann.
Opening 1 chapter: Woods
Opening 1: It grows dark.

Chapter: Woods
Hint: Go east.
Remarks: Too easy?
Par moves: 1
Par pushes: 1
#@$.-#

Chapter: Woods
#@$~~.#
"""
ROOM = "#########\n#@------#\n#-$---.-#\n#########\n"


def is_shown(name):
    return get_browser().find_element("id", name).is_displayed()


def send_key(**members):
    evaluate("dispatchEvent(new KeyboardEvent('keydown', arguments[0]))", members)


def tap_cell(x, y, width, height):
    """On a board that is shown whole, in the largest cells."""
    wait_for_frames(2)
    left, top = find_middle("board")
    click_at((left + 88 * (x + 0.5 - width / 2), top + 88 * (y + 0.5 - height / 2)))


def click_at(point, count=1, seconds=0):
    (x, y), start = point, time.time()
    for i in range(count):
        now = start + 0.1 * i
        send("Input.dispatchMouseEvent", type="mousePressed", x=x, y=y, button="left", clickCount=i + 1, timestamp=now)
        time.sleep(seconds)
        send("Input.dispatchMouseEvent", type="mouseReleased", x=x, y=y, button="left", clickCount=i + 1, timestamp=now)


def test_a_release_tells_its_story_and_records_nothing():
    with visit(serve(write("story.skb", STORY), "--release"), still=True):
        page = (FOLDER / "game.html").read_text()
        assert_equal([word for word in ("Too easy", "REPORT", "Playtest", "recorded") if word in page], [])
        assert_equal(evaluate("[...document.querySelectorAll('.card')].map((card) => card.disabled)"), [False, True])
        press(ENTER)
        assert_equal(text("#story-text"), "It grows dark.")
        press(ENTER)
        assert "Go east" not in evaluate("document.body.innerText")
        assert_equal(["onto every goal" in text("#news"), "ice" in text("#news")], [True, False])
        press("h")
        assert_equal(text("#story-text"), "Go east.")
        press(ENTER + RIGHT)
        wait_until_shown("victory")
        assert_equal(text("#victory-title"), "★ Solved within par!")
        press(RIGHT)
        assert_equal((is_shown("victory"), is_shown("next")), (False, True))
        press(ENTER)
        assert_equal(text("#news-list"), "What lies wholly on ice slides on.")
        press(RIGHT + ENTER)
        assert_equal([state(), text("#story-text"), text("#story-credits")], [None, "Home at last.", "By Ann."])
        assert_equal([key for key in evaluate("Object.keys(localStorage)") if "attempt" in key or "tester" in key], [])


def test_a_target_makes_a_release_with_par():
    run(CLI, "export", write("aimed.skb", "Collection: A\nSokenban-target: html release par = aimed.html\n\n#@-$.#\n"))
    with visit((FOLDER / "aimed.html").as_uri() + "#level=1"):
        assert "Par: moves 2, pushes 1." in text("#message")
        assert_equal(evaluate("Object.keys(sokenban)"), ["state"])
    bad = write("bad.skb", STORY.replace("levels: 1", "levels: two"))
    assert "whole number" in run(CLI, "convert", bad, FOLDER / "bad.html", status=2)


def test_the_place_comes_back_with_its_history():
    address = serve(PACK)
    with visit(address + "#level=1") as browser:
        press("wdr" + "sdz")
        place = state()
        reload()
        assert_equal(state(), place)
        click("back")
        browser.back()
        assert_equal(state(), place)
        browser.get(address)
        assert_equal(text("#play-label"), "Continue")
        click("play")
        press("y")
        assert_equal(state()["moves"], 2)
        press("zzz")
        assert_equal(state()["pieces"][1], "---@---")
        press("sa" + "zzzz" + "dd")
        (line,) = ask("playtests", PACK, write("report.txt", evaluate("sokenban.report()")))
        assert_equal((line["solved"], line["results"][0]["attempts"]), (1, 1))
        open_level(1)
        assert_equal(state()["moves"], 0)


def test_a_level_that_is_played_again_stays_at_its_start_after_a_reload():
    with visit(serve(write("again.skb", "#@$.#\n")) + "#level=1"):
        press("d")
        open_level(1)
        reload()
        assert_equal(state()["moves"], 0)


def test_a_walk_is_one_undo_and_a_held_undo_stops_at_a_restart():
    with visit(export(write("room.skb", ROOM)), still=True):
        click_at(find_middle("play"), count=2)
        assert_equal(state()["moves"], 0)
        press("d")
        tap_cell(7, 1, 9, 4)
        for keys, moves in ("", 6), ("z", 1), ("y", 6), ("rzz", 1), ("rddd", 3):
            press_quickly(keys)
            assert_equal(state()["moves"], moves)
        for _ in range(4):
            send_key(key="z", repeat=True)
        assert_equal(state()["moves"], 0)
        press("dd")
        click_at(find_middle("undo"), seconds=1)
        assert_equal(state()["moves"], 0)


def test_a_walk_ends_on_the_exit_where_it_wins():
    with visit(export(write("exit.skb", "@-}--\n")) + "#level=1"):
        tap_cell(4, 0, 5, 1)
        assert_equal((state()["moves"], state()["solved"]), (2, True))
        tap_cell(4, 0, 5, 1)
        assert_equal(state()["moves"], 4)


def test_a_tap_on_a_portal_goes_through_once():
    with visit(export(write("portal.skb", "@-?#?-$.\n---#----\n")) + "#level=1"):
        for portal in 2, 4:
            tap_cell(portal, 0, 8, 2)
            assert_equal((state()["pieces"][0], state()["moves"]), ("----@-$-", 2))
            press("z")


def test_keys_go_by_place_on_any_layout():
    with visit(export(PACK) + "#level=1"):
        for key, code, moves in ("z", "KeyW", 1), ("q", "KeyA", 2), ("w", "KeyZ", 1), ("ג", "KeyD", 2), ("ר", "KeyR", 0):
            send_key(key=key, code=code)
            assert_equal(state()["moves"], moves)


def test_the_undo_button_shows_a_key_that_undoes_on_azerty():
    with visit(export(PACK) + "#level=1"):
        key = text("#undo kbd")
        press("w")
        send_key(key=key.lower(), code="Key" + key.translate(str.maketrans("AZQW", "QWAZ")))
        assert_equal(state()["moves"], 0)


def test_a_link_is_ready_for_keys_by_the_load_event():
    spy = """addEventListener("load", () => {
        dispatchEvent(new KeyboardEvent("keydown", {key: "w"}));
        window.atLoad = sokenban.state();
    });"""
    for address in export(PACK), serve(PACK):
        with visit(address + "#level=1", before=spy):
            assert_equal(evaluate("[atLoad.level, atLoad.moves]"), [1, 1])


def test_a_bookmark_is_a_restart_that_can_be_undone():
    address = serve(PACK) + "#level=1"
    with visit(address):
        press("wd")
        place = state()
    for keys in "w", "":
        with visit(address):
            assert_equal(state()["moves"], 0)
            press(keys + "u" * len(keys))
    with visit(address):
        press("u")
        assert_equal(state(), place)
        (line,) = ask("playtests", PACK, write("report.txt", evaluate("sokenban.report()")))
        assert_equal(line["results"][0]["attempts"], 1)


def test_arrows_and_a_gamepad_move_among_the_cards():
    pad = """window.pad = {axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false}))};
        navigator.getGamepads = () => [null, pad];"""
    with visit(export(PACK), before=pad):
        press(DOWN + DOWN + RIGHT + LEFT + UP + RIGHT)
        assert_equal(text(":focus .name"), "2 Hook")
        evaluate("dispatchEvent(new Event('gamepadconnected'))")
        for button, place in (14, None), (0, (1, 0)), (15, (1, 1)), (1, (1, 0)), (9, None):
            get_browser().execute_async_script(
                """const [i, done] = arguments; pad.buttons[i].pressed = true;
                requestAnimationFrame(() => { pad.buttons[i].pressed = false; requestAnimationFrame(done); })""",
                button,
            )
            assert_equal(state() and (state()["level"], state()["moves"]), place)


def test_help_is_true_of_the_pack():
    for rules, chains in ("Push-limit: 1\n", False), ("", True):
        with visit(export(write("help.skb", "Title: A\n" + rules + "#@$-$..#\n"))):
            click("menu-help")
            assert_equal([word in text("#legend") for word in ("ahead of it", "one box at", "letter")], [chains, not chains, False])


def test_the_view_follows_a_box_through_a_portal_and_shows_the_whole():
    def is_far_room_in_sight():
        """Taps near the right edge. The way there is barred only if that is the far room."""
        wait_for_frames(3)
        left, top = find_middle("board")
        click_at((2 * left - 100, top))
        return "cannot walk" in text("#message")

    rows = ["-" * 63 + "#" + "-" * 60 + "###"] * 2 + ["@$?" + "-" * 60 + "#" + "-" * 59 + "#?.#"]
    with visit(export(write("wide.skb", "\n".join(rows))) + "#level=1", still=True):
        assert is_shown("zoom") and not is_far_room_in_sight()
        press("z0")
        assert is_far_room_in_sight()
        press("0d")
        assert is_far_room_in_sight()


def make_wave():
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    return file.getvalue()


def test_sounds_are_replaced_and_muted():
    spy = """window.heard = [];
        for (const type of [OscillatorNode, AudioBufferSourceNode]) type.prototype.start = () => heard.push(type.name);
        OscillatorNode.prototype.stop = () => {};"""
    (FOLDER / "sounds").mkdir()
    (FOLDER / "sounds/push.wav").write_bytes(make_wave())
    with visit(serve(write("loud.skb", "Collection: A\nSounds: sounds\n\n#@-$--.#\n")) + "#level=1", before=spy, still=True) as browser:
        press("dd")
        browser.execute_async_script("const [done] = arguments, wait = () => heard.length > 1 ? done() : setTimeout(wait); wait()")
        assert_equal(evaluate("heard"), ["OscillatorNode", "AudioBufferSourceNode"])
        press("m")
        reload()
        press("a")
        wait_for_frames(3)
        assert_equal(evaluate("[heard, document.getElementById('game-mute').ariaPressed]"), [[], "true"])


def test_sounds_outside_the_folder_need_consent():
    (FOLDER / "inner/sounds").mkdir(parents=True)
    (FOLDER / "secret.wav").write_bytes(make_wave())
    (FOLDER / "inner/sounds/Win.WAV").symlink_to(FOLDER / "secret.wav")
    pack = write("inner/a.skb", "Collection: A\nSounds: sounds\nSokenban-target: html = a.html\n\n#@$.#\n")
    page = FOLDER / "inner/a.html"
    for command in ["export", pack], ["convert", pack, page]:
        assert "secret.wav is outside" in run(CLI, *command, status=2) and not page.exists()
        run(CLI, *command, "--trust-paths")
        assert base64.b64encode(make_wave()).decode() in page.read_text()
        page.unlink()
    run(CLI, "convert", pack, FOLDER / "moved.skb")
    assert "Sounds: inner/sounds\n" in (FOLDER / "moved.skb").read_text()


def test_a_frame_leaves_its_host_alone():
    game = serve(PACK)
    frame = '<iframe sandbox="allow-scripts" scrolling="no" width="640" height="360" src="game.html"></iframe>'
    write("host.html", f'<link rel="icon" href="data:,"><p style="height: 200px"></p>{frame}<p style="height: 3000px"></p>')
    with visit(game) as browser:
        browser.get(game.replace("game.html", "host.html"))
        before = evaluate("[history.length, scrollY]")
        browser.switch_to.frame(0)
        press(DOWN * 3)
        assert evaluate("document.activeElement.getBoundingClientRect().bottom <= innerHeight")
        press(ENTER)
        click("game-help")
        click("close-help")
        press("d" + DOWN)
        assert_equal((state()["level"], state()["moves"]), (3, 2))
        click("back")
        browser.switch_to.default_content()
        assert_equal(evaluate("[history.length, scrollY]"), before)
        browser.get_log("performance")
        browser.get(game)


def test_a_long_text_opens_at_its_top_and_scrolls_no_host():
    game = serve(write("long.skb", STORY.replace("It grows dark.", "It grows dark. " * 200)))
    frame = '<iframe width="640" height="360" src="game.html"></iframe>'
    write("host.html", f'<link rel="icon" href="data:,"><p style="height: 600px"></p>{frame}<p style="height: 3000px"></p>')
    with visit(game) as browser:
        browser.get(game.replace("game.html", "host.html"))
        browser.switch_to.frame(0)
        for button, focus in ("play", "story-on"), ("game-help", "close-help"), ("game-report", "copy-report"):
            evaluate("findOpen = () => document.querySelector('dialog[open]'), findOpen()?.close()")
            evaluate("document.getElementById(arguments[0]).click()", button)
            assert_equal(evaluate("[findOpen().scrollTop, parent.scrollY, document.activeElement.id]"), [0, 0, focus])
        browser.switch_to.default_content()
        browser.get_log("performance")
        browser.get(game)


main(globals())
