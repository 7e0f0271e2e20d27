"""`export --watch` follows a pack through all that a designer's tools do to it."""

import contextlib
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import tap
from tap import assert_equal, run

CLI = Path(sys.argv[1]).resolve()
PACK = "Sokenban-target: skb par = game/levels.skb\n\nId: one\nTitle: %s\n#@-$.#\n"
PATIENCE = 60


class Watcher:
    def __init__(self, *arguments):
        self.process = subprocess.Popen(
            [CLI, "export", "--watch", *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self.lines: queue.Queue[str] = queue.Queue()
        threading.Thread(target=self.read, daemon=True).start()

    def read(self):
        for line in self.process.stdout or []:
            self.lines.put(line)

    def expect(self, words):
        """Returns all that it has printed, up to the line with those words."""
        said = ""
        while words not in said:
            said += self.lines.get(timeout=PATIENCE)
        return said

    def expect_export(self, words, path="game/levels.skb"):
        self.expect("Wrote")
        assert words in Path(path).read_text()


@contextlib.contextmanager
def scratch():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        yield Path("pack.skb")


@contextlib.contextmanager
def watch(*arguments, ends_by=signal.SIGTERM):
    watcher = Watcher(*arguments)
    try:
        yield watcher
        watcher.process.send_signal(ends_by)
        assert_equal(watcher.process.wait(PATIENCE), -ends_by)
    finally:
        watcher.process.kill()


def save(path, text):
    Path("new").write_text(text)
    Path("new").replace(path)


def test_every_way_of_saving_is_noticed():
    with scratch() as pack:
        pack.write_text(PACK % "First")
        with watch(pack, ends_by=signal.SIGINT) as watcher:
            watcher.expect_export("First")
            for title in "Atomic", "Again":
                save(pack, PACK % title)
                watcher.expect_export(title)
            with pack.open("r+") as file:
                file.write(PACK % "Place")
            watcher.expect_export("Place")
            pack.unlink()
            watcher.expect("pack.skb: ")
            Path("real.skb").write_text(PACK % "Linked")
            pack.symlink_to("real.skb")
            watcher.expect_export("Linked")
            save("real.skb", PACK % "Behind")
            watcher.expect_export("Behind")


def test_a_broken_pack_or_a_stopped_target_leaves_the_last_export():
    with scratch() as pack:
        pack.write_text("")
        with watch(pack) as watcher:
            watcher.expect("empty")
            good = PACK % "Good"
            for text, words in (
                ("<sokenban-pack><lev", "pack.skb:1"),
                (good.replace("@-$.", "@-.$"), "Not written"),
                (good + "\nId: one\n#@$.#\n", "same id"),
                (good + "\nId: two\n#@$", "Not written"),
                (good.replace("game/", "../game/"), "--trust-paths"),
                ("#@$.#", "no export targets"),
            ):
                save(pack, good)
                watcher.expect_export("Good")
                before = Path("game/levels.skb").read_text()
                save(pack, text)
                assert "Wrote" not in watcher.expect(words)
                assert_equal(Path("game/levels.skb").read_text(), before)


def test_par_follows_its_level():
    with scratch() as pack:
        pack.write_text(PACK % "One")
        with watch(pack) as watcher:
            watcher.expect_export("Par moves: 2")
            save(pack, (PACK % "One").replace("Id: one", "Id: zero\n#@$--.#\n\nId: one"))
            watcher.expect("Wrote")
            watched = Path("game/levels.skb").read_text()
        shutil.rmtree("game")
        run(CLI, "export", pack)
        assert_equal(watched, Path("game/levels.skb").read_text())


def test_the_maps_of_a_folder_are_watched():
    with scratch() as pack:
        pack.write_text(PACK % "First")
        run(CLI, "convert", pack, "maps/")
        (level,) = Path("maps").glob("*.tmx")
        text = level.read_text()
        with watch("maps", "--trust-paths") as watcher:
            watcher.expect_export("First")
            save(level, text[:200])
            watcher.expect(level.name)
            save(level, text.replace("First", "Second"))
            watcher.expect_export("Second")


def test_a_new_sound_reaches_the_page():
    with scratch() as pack:
        pack.write_text("Sounds: sounds\nSokenban-target: html = game.html\n\nId: one\n#@$.#\n")
        Path("sounds").mkdir()
        with watch(pack) as watcher:
            watcher.expect("Wrote")
            save("sounds/push.wav", "Sound")
            watcher.expect_export("U291bmQ=", "game.html")


def test_a_mistyped_name_is_not_waited_for():
    with scratch() as pack:
        assert "no such file" in run(CLI, "export", "--watch", pack, status=2, timeout=PATIENCE)


tap.main(globals())
