"""No export destroys, leaks or misplaces a designer's work."""

import contextlib
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import tap
from tap import Skip, assert_equal

CLI = Path(sys.argv[1]).resolve()
HAS_WEB_GAME = sys.argv[2] == "web"
ART = '<objectgroup name="Lamps"><object id="9" x="32" y="32"/></objectgroup>'
RECORD = ".exported-by-sokenban"
KEPT = ".kept-by-sokenban"
FORMATS = {
    "xml": "o.xml", "skb": "o.skb", "sheet": "o.png", "folder": "o", "tmj-folder": "o", "tmx": "o",
    "tmj": "o", "png": "o", "svg": "o", "gif": "o", "kit": "o",
} | ({"html": "o.html"} if HAS_WEB_GAME else {})  # fmt: skip


class Folder:
    def __init__(self, path):
        self.path = path

    def __getitem__(self, name):
        return (self.path / name).read_text(errors="replace")

    def __setitem__(self, name, text):
        (self.path / name).parent.mkdir(exist_ok=True)
        (self.path / name).write_text(text)

    def change(self, name, old, new):
        assert old in self[name], (name, old)
        self[name] = self[name].replace(old, new, 1)

    def add_art(self, name):
        self.change(name, "</map>", ART + "</map>")

    def add_property(self, name):
        self.change(name, "<properties>", '<properties><property name="Music" value="waltz"/>')

    def repaint(self, name):
        self.change(name, "2,1,1,1,1,1,2,\n2,2", "2,1,1,1,1,2,2,\n2,2")

    def aim(self, pack, target):
        """Gives mine.skb a target, as a new pack."""
        self[pack] = self["mine.skb"].replace("\n", f"\nSokenban-target: {target}\n", 1)

    def list(self, name):
        return sorted(file.name for file in (self.path / name).iterdir() if file.name[0] != ".")

    def snapshot(self):
        return {
            file: file.is_file() and (file.stat().st_ino, file.read_bytes())
            for file in self.path.rglob("*")
        }

    def run(self, call, status=0):
        done = subprocess.run([CLI, *shlex.split(call)], cwd=self.path, capture_output=True, text=True)
        assert done.returncode == status, (call, done.returncode, done.stderr)
        return done.stdout + done.stderr

    def stops(self, call, *words, status=2):
        before = self.snapshot()
        said = self.run(call, status)
        assert_equal(self.snapshot(), before)
        assert all(word in said for word in words), said

    def forget_records(self):
        for record in self.path.rglob(RECORD):
            record.unlink()


@contextlib.contextmanager
def faults():
    with tempfile.TemporaryDirectory() as scratch:
        yield Folder(shutil.copytree(Path(__file__).parent / "exports", Path(scratch) / "game"))


def test_a_neighbour_is_not_replaced():
    with faults() as folder:
        folder.run("convert mine.skb levels/")
        folder.stops("export theirs.skb", "“mine.skb”", "“index.xml”", "--force")
        folder.forget_records()
        folder.stops("export theirs.skb", "“mine.skb”", "“001-one.tmx”", "--force")
        folder.run("export theirs.skb --force")
        assert_equal(folder.list("levels"), ["001-other.tmx", "index.xml", "sokenban-tiles.png"])
        folder.run("export theirs.skb")


def test_in_every_format_only_a_packs_own_output_is_replaced():
    for name, place in FORMATS.items():
        with faults() as folder:
            folder.aim("a.skb", f"{name} = {place}")
            folder.run("export a.skb")
            before = folder.snapshot()
            folder.run("export a.skb")
            assert_equal(folder.snapshot(), before)

            folder["b.skb"] = folder["a.skb"].replace("Mine", "Other").replace("#-----#", "#----##")
            folder.stops("export b.skb", "another pack")
            folder["a.skb"] = folder["b.skb"].replace("Title: One", "Title: First")
            folder.run("export a.skb")

            output = place if "." in place else f"o/{folder.list('o')[0]}"
            folder[output] = "somebody’s work"
            folder.stops("export a.skb", "changed after it was exported")


def test_a_game_id_outlives_the_title_and_the_file():
    with faults() as folder:
        folder.aim("a.skb", "xml = o.xml\nGame id: first")
        folder.run("export a.skb")
        folder["b.skb"] = folder["a.skb"].replace("Mine", "Renamed")
        folder.run("export b.skb")
        folder["c.skb"] = folder["b.skb"].replace("first", "second")
        folder.stops("export c.skb", "another pack")


def test_output_without_a_record_is_taken_over_if_it_is_plainly_the_packs():
    for name, place in FORMATS.items():
        with faults() as folder:
            folder.aim("a.skb", f"{name} = {place}")
            folder.run("export a.skb")
            folder.forget_records()
            folder.change("a.skb", "#-----#", "#----##")
            if name != "sheet":
                folder.change("a.skb", "Status: final", "Status: cut")
            assert "A copy of it is in" in folder.run("export a.skb"), name
            assert "copy" not in folder.run("export a.skb")
            if place == "o" and name != "kit":
                stems = [file.split(".")[0] for file in folder.list("o") if file[0] == "0"]
                assert_equal(stems, ["001-two", "002-three"])

            folder.forget_records()
            folder[place if "." in place else f"o/{folder.list('o')[0]}"] = "somebody’s work"
            folder.stops("export a.skb", "not an export of this pack")


def test_a_folder_without_a_record_is_taken_over_after_a_resize():
    for name in "tmx", "tmj", "png", "svg", "gif":
        with faults() as folder:
            head = f"Sokenban-target: {name} = o\n"
            first, second = "\n#@$.#\nSolution: R\n", "\n#.$-@#\nSolution: lL\n"
            folder["a.skb"] = head + first + second
            folder.run("export a.skb")
            folder.forget_records()
            folder["b.skb"] = head + first.replace("#@", "##@") + second.replace("#.", "##.")
            folder.stops("export b.skb", "not an export of this pack")
            folder.change("a.skb", "#@", "##@")
            assert "A copy of it is in" in folder.run("export a.skb")


def test_a_sheet_without_a_record_may_show_cut_levels():
    with faults() as folder:
        folder.aim("a.skb", "sheet = o.png")
        folder.run("export a.skb")
        folder.forget_records()
        folder.change("a.skb", "Status: final", "Status: cut")
        assert "A copy of it is in" in folder.run("export a.skb")


def test_a_map_without_a_record_follows_a_new_title_and_leftovers_are_named():
    with faults() as folder:
        folder.aim("a.skb", "tmx = o")
        folder["a.skb"] += "\nTitle: Gone\n#@$.#\n"
        folder.run("export a.skb")
        folder.forget_records()
        folder.add_art("o/001-one.tmx")
        folder.aim("a.skb", "tmx = o")
        folder.change("a.skb", "Title: One", "Title: Uno")
        said = folder.run("export a.skb")
        assert "“004-gone.tmx” is left alone" in said and said.count("left alone") == 1
        assert "Lamps" in folder["o/001-uno.tmx"] and "001-one.tmx" not in folder.list("o")


def test_art_follows_a_level_that_gets_another_id():
    with faults() as folder:
        folder.run("export art.skb")
        folder.add_art("o/one.tmx")
        folder.change("art.skb", "Id: one", "Id: uno")
        assert "put aside" not in folder.run("export art.skb")
        assert "Lamps" in folder["o/uno.tmx"] and "one.tmx" not in folder.list("o")

        # A copy does not take the art of a level that is still in the pack.
        folder.change("art.skb", "Status: final", "Status: cut")
        folder["art.skb"] += "\nTitle: One\nId: copy\nStatus: final\n#######\n#@-$-.#\n#-----#\n#######\n"
        assert "put aside" in folder.run("export art.skb")
        assert "Lamps" not in folder["o/copy.tmx"]


def test_art_returns_after_the_pack_is_saved_elsewhere():
    with faults() as folder:
        folder.run("export art.skb")
        folder.add_art("o/one.tmx")
        folder.run("export art-later.skb")
        (folder.path / "drafts").mkdir()
        folder.run("convert art.skb drafts/art.skb")
        folder.run("export drafts/art.skb --trust-paths")
        assert "Lamps" in folder["o/one.tmx"]
        assert not list(folder.path.rglob(KEPT))


def test_art_returns_after_the_output_is_renamed():
    with faults() as folder:
        folder.run("export art.skb")
        folder.add_art("o/one.tmx")
        folder.run("export art-later.skb")
        for old, new in ("o", "maps"), ("maps", "game/levels"):
            (folder.path / new).parent.mkdir(exist_ok=True)
            (folder.path / old).rename(folder.path / new)
            for pack in "art.skb", "art-later.skb":
                folder.change(pack, f"= {old}\n", f"= {new}\n")
            folder.run("export art-later.skb")

        # Another output of the pack leaves the waiting map alone.
        folder.run("convert art.skb other/")
        assert "Lamps" not in folder["other/001-one.tmx"]
        folder.run("export art.skb")
        assert "Lamps" in folder["game/levels/one.tmx"]
        assert not (folder.path / KEPT).exists()


def test_art_returns_after_another_pack_was_forced_into_its_place():
    with faults() as folder:
        folder.run("export art.skb")
        folder.add_art("o/one.tmx")
        folder["b.skb"] = "Collection: B\nSokenban-target: folder = o\n\nId: b\n#@$.#\n"
        folder.run("export b.skb --force")
        folder.run("export art.skb --force")
        assert "Lamps" in folder["o/one.tmx"]


def test_of_two_maps_of_a_level_the_one_with_work_counts():
    with faults() as folder:
        folder.run("export art.skb")
        folder.add_art("o/one.tmx")
        folder.add_property("o/one.tmx")
        folder.run("convert art.skb o/")
        assert "put aside" not in folder.run("export art.skb")
        assert "Lamps" in folder["o/one.tmx"] and "001-one.tmx" not in folder.list("o")


def test_maps_without_a_record_keep_their_work():
    with faults() as folder:
        folder.run("export art.skb")
        folder.forget_records()
        folder.add_art("o/two.tmx")
        folder.add_property("o/two.tmx")
        folder.add_art("o/one.tmx")
        folder.run("export art-later.skb")
        folder.run("export art.skb")
        assert "Lamps" in folder["o/one.tmx"] and "Lamps" in folder["o/two.tmx"]
        assert "waltz" in folder["o/two.tmx"]


def test_art_survives_a_resize_and_an_absence():
    with faults() as folder:
        folder.run("export art.skb")
        folder.add_art("o/one.tmx")
        folder.add_property("o/one.tmx")
        folder.add_art("o/two.tmx")
        assert "put aside" in folder.run("export art-later.skb")
        assert_equal(folder.list("o"), ["index.xml", "sokenban-tiles.png", "three.tmx", "two.tmx"])
        assert "Lamps" in folder["o/two.tmx"] and "One" not in folder[f"o/{RECORD}"]
        for pack in "art-later.skb", "art.skb", "art-later.skb", "art.skb":
            folder.run(f"export {pack}")
        assert "Lamps" in folder["o/one.tmx"] and "waltz" in folder["o/one.tmx"]
        assert "Lamps" in folder["o/two.tmx"] and "Lamps" not in folder["o/three.tmx"]
        assert not (folder.path / KEPT).exists()


def test_art_follows_a_level_without_an_id_and_a_change_of_format():
    with faults() as folder:
        folder.aim("a.skb", "tmx = o")
        with_ids = folder["a.skb"]
        folder["a.skb"] = with_ids.replace("Id: ", "Key: ")
        folder.run("export a.skb")
        folder.add_art("o/002-two.tmx")
        folder.change("a.skb", "Status: final", "Status: cut")
        folder["a.skb"] = folder["a.skb"].replace("#-----#", "##----#")
        folder.run("export a.skb")
        assert "Lamps" in folder["o/001-two.tmx"] and "Lamps" not in folder["o/002-three.tmx"]

        folder["a.skb"] = with_ids.replace("tmx =", "tmj-folder name-by-id =")
        folder.run("export a.skb")
        assert_equal(
            folder.list("o"), ["index.xml", "one.tmj", "sokenban-tiles.png", "three.tmj", "two.tmj"]
        )
        folder.change("a.skb", "tmj-folder", "svg")
        folder.run("export a.skb")
        assert_equal(folder.list("o"), ["one.svg", "sokenban-tiles.png", "three.svg", "two.svg"])
        folder.change("a.skb", "svg", "folder")
        folder.run("export a.skb")
        assert "Lamps" in folder["o/two.tmx"]


def test_a_property_from_tiled_stays_and_the_packs_own_can_go():
    for call, place in ("export art.skb", "o/one.tmx"), ("convert art.skb o/", "o/001-one.tmx"):
        with faults() as folder:
            folder.change("art.skb", "Id: one", "Id: one\nMood: calm")
            folder.run(call)
            folder.add_property(place)
            folder.change("art.skb", "\nMood: calm", "")
            for _ in range(2):
                folder.run(call)
                assert "waltz" in folder[place] and "calm" not in folder[place]


def test_convert_puts_art_aside_too():
    with faults() as folder:
        folder.run("convert mine.skb o/")
        folder.add_art("o/001-one.tmx")
        assert "put aside" in folder.run("convert mine.skb o/ --level 2")
        assert_equal(folder.list("o"), ["001-two.tmx", "index.xml", "sokenban-tiles.png"])
        folder.run("convert mine.skb o/")
        assert "Lamps" in folder["o/001-one.tmx"]


def test_other_line_ends_are_no_change():
    with faults() as folder:
        folder.run("export art.skb")
        for name in "o/index.xml", "o/two.tmx", f"o/{RECORD}":
            folder[name] = folder[name].replace("\n", "\r\n")
        folder.run("export art-later.skb")


def test_a_map_that_tiled_saved_is_not_rewritten():
    with faults() as folder:
        folder.run("export art.skb")
        folder.add_art("o/one.tmx")
        painted = folder["o/one.tmx"]
        folder.run("export art.skb")
        assert_equal(folder["o/one.tmx"], painted)


def test_convert_names_a_property_that_it_cannot_place():
    with faults() as folder:
        folder.run("convert mine.skb one.tmx --level 1")
        folder.add_property("one.tmx")
        folder.change("one.tmx", "<properties>", '<properties><property name="Tempo" type="int" value="3"/>')
        said = folder.run("convert mine.skb one.tmx --level 1")
        assert "“Music”" in said and "Tempo" not in said and "Tempo" in folder["one.tmx"]


def test_a_level_that_was_changed_in_its_map_stops_the_target():
    for change in (
        lambda folder: folder.repaint("o/one.tmx"),
        lambda folder: folder.change("o/one.tmx", '"One"', '"Uno"'),
        lambda folder: folder.change("o/one.tmx", '"one"', '"uno"'),
        lambda folder: folder.change("o/one.tmx", '"final"', '"done"'),
    ):
        with faults() as folder:
            folder.run("export art.skb")
            written = folder["o/one.tmx"]
            change(folder)
            folder.stops("export art.skb", "“one.tmx” was changed", "--force")
            folder.run("export art.skb --force")
            assert_equal(folder["o/one.tmx"], written)


def test_the_same_change_in_the_pack_stops_nothing():
    with faults() as folder:
        folder.run("export art.skb")
        folder.repaint("o/one.tmx")
        folder.change("art.skb", "#-----#", "#----##")
        folder.run("export art.skb")


def test_art_that_cannot_be_kept_stops_the_target():
    with faults() as folder:
        folder.run("export art.skb")
        folder.change("o/two.tmx", "</map>", "<!-- ask Ann --></map>")
        folder.stops("export art-later.skb", "two.tmx: ", "comments", "--force")


def test_a_partly_read_pack_stops():
    with faults() as folder:
        folder.run("export art.skb")
        folder.stops("export typo.skb", "only partly read", status=1)


def test_generate_replaces_nothing():
    order = "--size 5x5 --pushes 1-5 --count 1 --time-limit 170"
    with faults() as folder:
        folder.run("convert mine.skb maps/")
        folder.stops(f"generate mine.skb {order}", "mine.skb", "--force")
        folder.stops(f"generate maps/ {order}", "maps/", "--force")
        folder.stops("generate maps/ --from maps/002-two.tmx", "002-two.tmx", "--from")
        folder.stops("generate maps/ --from maps/002-two.tmx --force", "002-two.tmx", "--from")
        folder.run(f"generate mine.skb {order} --force")
        assert "Mine" not in folder["mine.skb"]


def test_convert_never_replaces_its_input_with_less():
    with faults() as folder:
        folder.run("convert mine.skb maps/")
        (folder.path / "link.skb").symlink_to("mine.skb")
        shutil.copy(folder.path / "mine.skb", folder.path / "mine.svg")
        for call in (
            "convert mine.skb mine.skb --level 2",
            "convert mine.skb link.skb --level 2",
            "convert mine.skb mine.skb --to slc --push-limit 1",
            "convert maps maps/ --level 2",
            "convert maps maps/001-one.tmx --level 2",
            "convert mine.skb theirs.skb theirs.skb",
            "render mine.svg mine.svg",
            *["convert mine.skb mine.skb --to html"] * HAS_WEB_GAME,
        ):
            folder.stops(call, "replaced with less")
        folder.run("convert mine.skb theirs.skb mine.skb")
        folder.run("convert art.skb mine.skb")
        assert "Collection: P" in folder["mine.skb"]


def test_files_that_are_no_longer_made_are_removed():
    with faults() as folder:
        folder.run("export stale.skb")
        folder["o/003-mine.tmj"] = "somebody’s"
        folder.run("export stale-later.skb")
        assert_equal(
            folder.list("o"), ["001-two.tmj", "002-three.tmj", "003-mine.tmj", "sokenban-tiles.png"]
        )
        assert not any("rRR" in folder[f"o/{name}"] for name in folder.list("o"))


def test_targets_that_would_mix_stop():
    with faults() as folder:
        folder.stops("export clash.skb", "“tmx = o”", "“folder = o”")
        for other in "xml = o/all.xml", "tmj = o", "gif = o/films", "tmj-folder no-solutions = o":
            folder.aim("a.skb", f"folder no-solutions = o\nSokenban-target: {other}")
            folder.stops("export a.skb", "would mix")


def test_no_solution_ships_in_a_note_a_comment_or_a_property():
    with faults() as folder:
        folder.run("convert solution-in-note.sok a.skb")
        folder.change(
            "a.skb",
            "Collection: C\n",
            "; the first goes rRR\nCollection: C\nNotes: Press R to restart.\nNotes: 2: r 2R, quite dull\n"
            "Cheat: try (rRR)\nSokenban-target: skb no-solutions = o.skb\n"
            + "Sokenban-target: html = o.html\n" * HAS_WEB_GAME,
        )
        folder["a.skb"] += "\n#@--$-.#\nNotes: Nice.\nNotes: rr\nNotes: RR\nNotes: Solution: ulDD\n"
        folder["a.skb"] += "\n#@$.#\nTheme: r\nNotes: Press R.\n"
        said = folder.run("export a.skb")
        assert all(name in said for name in ("“Best”", "“Cheat”", "Level 4: The property “Theme”"))
        for output in "o.skb", *["o.html"] * HAS_WEB_GAME:
            text = folder[output]
            assert not any(moves in text for moves in ("rRR", "r 2R", "Nice.\\nrr", ": rr", "ulDD"))
            assert all(note in text for note in ("Press R to restart.", "Nice.", "Press R."))


def test_a_merged_packs_notes_tell_no_solution_on_another_level():
    with faults() as folder:
        folder["a.skb"] = "Sokenban-target: skb no-solutions = o.skb\n\n#@$.#\n"
        folder["b.skb"] = "Notes: By Bob\nNotes: The last goes rrRR\n\n#.$-@#\n\n#@--$-.#\n"
        folder.run("convert a.skb b.skb both.skb")
        folder.run("export both.skb")
        assert_equal((folder["o.skb"].count("By Bob"), folder["o.skb"].count("rrRR")), (2, 0))


def test_no_solutions_covers_pins_that_tell_the_way_and_a_pages_hints():
    with faults() as folder:
        targets = ["kit no-solutions = kit", "tmx no-solutions = maps", "skb = all.skb"]
        targets += ["html no-solutions = bare.html", "html = hinted.html"] * HAS_WEB_GAME
        folder["a.skb"] = "".join(f"Sokenban-target: {target}\n" for target in targets) + (
            "Ending: It was rRR\n\nNeeds: move:crate chain at:crate:5:0\n@-$$-.\nHint: Try rRR\n"
        )
        folder.run("export a.skb")
        assert_equal(folder["kit/levels.skb"], "Needs: chain\n@-$$-.\n")
        assert 'name="needs" value="chain"' in folder["maps/" + folder.list("maps")[0]]
        assert "at:crate:5:0" in folder["all.skb"]
        if HAS_WEB_GAME:
            assert "rRR" not in folder["bare.html"] and "Try rRR" in folder["hinted.html"]
            assert "at:crate" not in folder["hinted.html"]


def test_only_a_web_game_is_a_release():
    with faults() as folder:
        folder.aim("a.skb", "kit release = o")
        folder.stops("export a.skb", "no-solutions")
        folder.stops("convert mine.skb o/ --to kit --release", "no-solutions")
        folder.stops("convert mine.skb o.xml --release", "no-solutions")


def test_cut_levels_stay_out_unless_they_are_asked_for():
    with faults() as folder:
        folder.change("mine.skb", "Status: final", "status: Cut")
        folder.aim("a.skb", "skb = o.skb\nSokenban-target: skb with-cut = all.skb")
        outcomes = map(json.loads, folder.run("export a.skb --json").splitlines())
        assert_equal([(outcome["levels"], outcome["cut"]) for outcome in outcomes], [(2, 1), (3, 0)])
        assert "left out: 1" in folder.run("export a.skb")
        assert "One" not in folder["o.skb"] and "One" in folder["all.skb"]
        folder.run("convert mine.skb b.xml")
        assert "One" in folder["b.xml"]


def test_cut_levels_stay_out_of_a_converted_web_game():
    if not HAS_WEB_GAME:
        raise Skip("this build has no WebAssembly")
    with faults() as folder:
        folder.change("mine.skb", "Status: final", "Status: cut")
        assert "1 cut level is left out" in folder.run("convert mine.skb a.html")
        folder.run("convert mine.skb b.html --with-cut")
        assert '"One"' not in folder["a.html"] and '"One"' in folder["b.html"]


def test_merged_levels_carry_their_packs_credits():
    with faults() as folder:
        folder["b.skb"] = "Author: Bea\nLicence: CC BY\nGame id: b\n\n#@$.#\n\nAuthor: Cy\n#.$@#\n"
        folder.run("convert mine.skb b.skb both.xml")
        levels = json.loads(folder.run("info both.xml --json"))["levels"]
        assert_equal([level["author"] for level in levels], ["", "", "", "Bea", "Cy"])
        assert_equal([level["properties"] for level in levels[3:]], [{"Licence": "CC BY"}] * 2)


def test_a_kit_has_the_levels_for_players_and_spares_a_games_own_files():
    with faults() as folder:
        folder.aim("a.skb", "kit no-solutions = o")
        folder.change("a.skb", "Status: final", "Status: cut")
        folder["game/README.md"] = "My game"
        assert "“README.md” is not the kit’s" in folder.run("convert a.skb game/ --to kit")
        assert_equal(folder["game/README.md"], "My game")
        assert "Title: One" not in folder["game/levels.skb"] and "target" not in folder["game/levels.skb"]

        folder.run("export a.skb")
        assert_equal(folder.list("o"), folder.list("game"))
        assert {"LICENSE", "README.md", "sokenban-play.c", "sokenban-play.h"} < set(folder.list("o"))
        assert_equal("sokenban-play.mjs" in folder.list("o"), HAS_WEB_GAME)
        assert "Solution" in folder["game/levels.skb"] and "Solution" not in folder["o/levels.skb"]
        folder.stops("convert o/levels.skb o/ --to kit --level 1", "replaced with less")


def test_a_kit_takes_a_text_of_several_lines():
    with faults() as folder:
        texts = "".join(f'<property name="{name}" value="Go&#10;&#10;right"/>' for name in ("Hint", "Poem"))
        level = f"<level><row>#@$.#</row>{texts}</level>"
        folder["lines.xml"] = f'<sokenban-pack version="1">{level * 2}</sokenban-pack>'
        assert_equal(folder.run("convert lines.xml o/ --to kit"), "o/: Line breaks in “Poem” become spaces.\n")
        assert_equal(folder["o/levels.skb"].count("Hint: Go\nHint:\nHint: right\nPoem: Go right\n"), 2)


def test_classic_text_never_makes_a_note_of_remarks():
    with faults() as folder:
        folder["a.skb"] = "Push-limit: 1\n#@$.#\nRemarks: Between\nRemarks: us\n"
        assert "Line breaks in “Remarks”" in folder.run("convert a.skb a.sok")
        assert_equal(folder["a.sok"], "#@$.#\nRemarks: Between us\n")


def test_a_record_cannot_lead_out_of_its_folder():
    with faults() as folder:
        folder.run("export art.skb")
        folder.change(f"o/{RECORD}", "one.tmx", "..%2Fmine.skb")
        folder.run("export art-later.skb --force")
        assert "Mine" in folder["mine.skb"]

        folder.aim("a.skb", "xml = o.xml")
        (folder.path / RECORD).symlink_to("mine.skb")
        folder.stops("export a.skb", RECORD)


CHAPTERS = """Collection: Mine
Remarks: secret plan
Opening 1 chapter: Part 1: down by the old docks
Opening 1: Fog rolls in.
Opening 2 chapter: Dropped
Opening 2: secret opening

Chapter: Part 1: down by the old docks
Status: cut
#@-$.#

Title: One
Chapter: Part 1: down by the old docks
Hint: Go east.
remarks: secret doubt
#@$.#
Solution: R

Chapter: Dropped
Status: cut
#@--$.#
"""


def test_remarks_and_unused_openings_stay_at_home():
    with faults() as folder:
        folder["mine.skb"] = CHAPTERS
        for name, place in FORMATS.items():
            folder.aim(f"{name}.skb", f"{name} = out/{name}-{place}")
            folder.run(f"export {name}.skb")
        folder.run("convert mine.skb out/converted --to kit")
        if HAS_WEB_GAME:
            folder.run("convert mine.skb out/converted.html")
        for file in (folder.path / "out").rglob("*"):
            for secret in [b"secret plan", b"secret opening", b"secret doubt"]:
                assert not file.is_file() or secret not in file.read_bytes(), (file, secret)
        assert "Fog rolls in." in folder["out/skb-o.skb"] and "Go east." in folder["out/skb-o.skb"]


def test_openings_and_remarks_survive_every_format_of_a_pack():
    with faults() as folder:
        folder["a.skb"] = CHAPTERS
        for place in ["b.xml", "b.sok", "b/"]:
            folder.run(f"convert a.skb {place} --push-limit 1")
            folder.run(f"convert {place} back.skb")
            for line in CHAPTERS.splitlines():
                assert ":" not in line or line in folder["back.skb"].splitlines(), (place, line)


def test_merged_packs_keep_their_openings():
    with faults() as folder:
        for name, chapter in [("a", "Docks"), ("b", "Ice"), ("c", "Ice")]:
            folder[f"{name}.skb"] = f"Opening 1 chapter: {chapter}\nOpening 1: Of {name}\n\nChapter: {chapter}\n#@$.#\n"
        assert "c.skb: The chapter “Ice” keeps" in folder.run("convert a.skb b.skb c.skb all.skb")
        assert_equal(
            [line for line in folder["all.skb"].splitlines() if line.startswith("Opening")],
            ["Opening 1 chapter: Docks", "Opening 1: Of a", "Opening 2 chapter: Ice", "Opening 2: Of b"],
        )


def test_remarks_are_not_carried_back_from_a_map():
    with faults() as folder:
        folder.aim("a.skb", "folder = o")
        folder.run("export a.skb")
        folder.add_property("o/001-one.tmx")
        folder.change("o/001-one.tmx", "<properties>", '<properties><property name="Remarks" value="secret"/>')
        assert "“Remarks”" in folder.run("export a.skb")
        assert "waltz" in folder["o/001-one.tmx"] and "secret" not in folder["o/001-one.tmx"]


tap.main(globals())
