"""What a release exported is still its pack's own, by the record that it left; see README.md."""

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import tap
from calls import PROGRAMS, RELEASE
from tap import assert_equal, run


@contextmanager
def edit_pack(old, new):
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(RELEASE / "exported", Path(scratch) / "exported")
        text = (folder / "pack.skb").read_text()
        assert old in text
        (folder / "pack.skb").write_text(text.replace(old, new))
        yield folder


def export(folder, status=0):
    return run(PROGRAMS["sokenban"], "export", folder / "pack.skb", status=status)


def list_maps(folder):
    return sorted(file.name for file in folder.glob("maps/*.tmx"))


def test_its_files_are_replaced_though_no_level_is_left():
    with edit_pack("Title: Stays\nId: stays\n#@$.#", "Title: New\n#.-$-@#") as folder:
        export(folder)
        assert_equal(list_maps(folder), ["001-new.tmx"])
        assert "#.-$-@#" in (folder / "levels.skb").read_text()


def test_a_file_that_was_changed_since_stays():
    with edit_pack("Stays", "Renamed") as folder:
        changed = (folder / "levels.skb").read_text() + "Notes: Typed in.\n"
        (folder / "levels.skb").write_text(changed)
        export(folder, status=2)
        assert_equal((folder / "levels.skb").read_text(), changed)


def test_a_map_that_it_put_aside_returns_with_its_level():
    with edit_pack("Status: cut\n", "") as folder:
        export(folder)
        assert_equal(list_maps(folder), ["001-stays.tmx", "002-leaves.tmx"])
        assert 'name="Rose"' in (folder / "maps/002-leaves.tmx").read_text()


tap.main(globals())
