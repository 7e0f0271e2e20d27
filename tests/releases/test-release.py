"""Today's programs must answer as one release did; see README.md."""

import json
import re
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import tap
from calls import PROGRAMS, RELEASE, make_call
from tap import assert_equal, run

SOURCE = Path(__file__).resolve().parents[2]
ANSWERS = [json.loads(line) for line in (RELEASE / "answers.jsonl").read_text().splitlines()]


def retitle_as_played(folder):
    """A report of another title is another game's, even if a level has the same id."""
    pack = folder / "inputs/mechanics.skb"
    pack.write_text(pack.read_text().replace("Kept mechanics", "A little of everything"))


# The calls that give their answer only after a step that the changelog asks for.
UPGRADES = {
    "sokenban playtests --json inputs/mechanics.skb inputs/reports.txt --time-limit 60": retitle_as_played,
}

# The answers that were wrong, and that the changelog names.
CORRECTIONS = {
    # The level's one push may meet either tile of its box.
    "sokenban analyze --json inputs/mechanics.skb --time-limit 60: .json[1].measures.solutions was 2, and is 1",
}


def may_differ(key, old, new):
    """Measurements depend on the machine, estimates may be refined, and sentences reworded."""
    if key in ("seconds", "positions", "difficulty", "away_pushes", "lost_share", "win_chance"):
        return type(new) in (int, float)
    return key in ("message", "reason") and all(isinstance(text, str) and " " in text for text in (old, new))


def list_changes(old, new, place):
    """Every difference but a member that was added to an object."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            if key not in new:
                yield f"{place}.{key} is gone"
            elif not may_differ(key, old[key], new[key]):
                yield from list_changes(old[key], new[key], f"{place}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (old_item, new_item) in enumerate(zip(old, new)):
            yield from list_changes(old_item, new_item, f"{place}[{index}]")
    elif type(old) is not type(new) or old != new:
        yield f"{place} was {old!r}, and is {new!r}"


def test_only_added_members_pass():
    old = {"a": [1, {"b": True}], "seconds": 0.5}
    for new, n_changes in [
        ({"a": [1, {"b": True, "c": 2}], "seconds": 7, "d": None}, 0),
        ({"a": [1, {"b": 1}], "seconds": 0.5}, 1),
        ({"a": [1, {"b": True}, 3], "seconds": 0.5}, 1),
        ({"a": [2, {}], "seconds": "0.5"}, 3),
    ]:
        assert_equal(len(list(list_changes(old, new, ""))), n_changes)


def test_every_call_has_the_same_answer():
    changes = []
    for kept in ANSWERS:
        today = kept | make_call(kept["call"], kept.get("input", ""), UPGRADES.get(kept["call"]))
        changes += list_changes(kept, today, kept["call"] + ": ")
    changes = [change for change in changes if change not in CORRECTIONS]
    assert not changes, "\n".join(changes)


def test_every_saved_file_and_example_has_an_answer():
    words = {word for kept in ANSWERS for word in kept["call"].split()}
    saved = {f"saved/{file.name}" for file in (RELEASE / "saved").iterdir() if file.suffix != ".png"}
    examples = {file.stem for file in RELEASE.glob("examples/*.c")}
    examples |= {f"examples/{file.name}" for file in RELEASE.glob("examples/*.mjs")}
    assert_equal((saved | examples) - words, set())


def read_version(file):
    mark = r'(?:^Format: |<sokenban-\w+ version="|"sokenban-format"[^>]* value=")(\d+)'
    return max(map(int, re.findall(mark, file.read_text(), re.MULTILINE)), default=1)


def test_what_it_saved_is_written_again_in_the_same_format_version():
    """Or the release could not read what today's editor saves of its packs."""
    n_compared = 0
    for saved in (RELEASE / "saved").iterdir():
        if saved.suffix in (".png", ".sok", ".slc"):
            continue
        with tempfile.TemporaryDirectory() as scratch:
            written = Path(scratch) / saved.name
            if saved.is_dir():
                pairs = [(file, written / file.name) for file in saved.glob("[0-9i]*")]
                level_format = min(pairs)[0].suffix[1:]
                run(PROGRAMS["sokenban"], "convert", saved, f"{written}/", "--to", level_format)
            else:
                pairs = [(saved, written)]
                run(PROGRAMS["sokenban"], "convert", saved, written)
            for old, new in pairs:
                assert_equal((new.name, read_version(new)), (old.name, read_version(old)))
                n_compared += 1
    assert n_compared > 0


def read_settings(file):
    schemas = ElementTree.parse(file).iter("schema")
    keys = [(schema, key) for schema in schemas for key in schema.iter("key")]
    return {
        (schema.get("id"), schema.get("path"), key.get("name"), key.get("type"), choice)
        for schema, key in keys
        for choice in [None, *(choice.get("value") for choice in key.iter("choice"))]
    }


def test_its_settings_are_still_read():
    today = read_settings(SOURCE / "data/org.sokenban.Editor.gschema.xml")
    assert_equal(read_settings(RELEASE / "settings.gschema.xml") - today, set())


tap.main(globals())
