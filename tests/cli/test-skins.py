"""A pack's skin reaches every export, and never one that it must not."""

import contextlib
import re
import shlex
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import tap
from tap import assert_equal

CLI = Path(sys.argv[1]).resolve()
DRAWN = ["png", "svg", "gif", "tmx"] + ["html"] * (sys.argv[2] == "web")
LAMPS = '<objectgroup name="Lamps"><object id="9" x="32" y="32"/></objectgroup></map>'


@contextlib.contextmanager
def game():
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        Path("game").mkdir()
        yield


def run(call, status=0):
    done = subprocess.run([CLI, *shlex.split(call)], capture_output=True, text=True)
    assert done.returncode == status, (call, done.returncode, done.stderr)
    return done.stderr + done.stdout


def write_pack(skin, target="folder = maps"):
    Path("game/a.skb").write_text(
        f"Collection: A\nFormat: 2\nSokenban-target: {target}\n{skin}\n\n"
        "Title: One\n#####\n#@$.#\n#####\nSolution: R\n"
    )


def draw(extension, options="", status=0):
    command = "convert" if extension in ("tmx", "html") else "render"
    output = Path("sokenban-tiles.png" if extension == "tmx" else f"out.{extension}")
    output.unlink(missing_ok=True)
    said = run(f"{command} game/a.skb out.{extension} {options}", status)
    return output.read_bytes() if output.exists() else None, said


def read_sizes(name="game/maps/001-one.tmx"):
    """Of the grid, of the tileset's tiles, and of the picture as declared and as it is."""
    text = Path(name).read_text()
    picture = Path(name).with_name("sokenban-tiles.png").read_bytes()
    declared = re.findall(r'(?:tilewidth|png" width)="(\d+)"', text)
    return [*map(int, declared), *struct.unpack(">I", picture[16:20])]


def test_every_export_takes_the_skin():
    with game():
        run("skin game/tiles.png --from dungeon")
        for extension in DRAWN:
            write_pack("")
            plain, _ = draw(extension)
            write_pack("skin: tiles.png")
            assert draw(extension)[0] != plain, extension


def make_opaque_skin(depth, interlaced, width=16):
    """Of 16 rows of pixels, each of its own colour. With as many columns it is a common skin."""

    def chunk(kind, content):
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    adam7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
    rows = b""
    for left, top, across, down in adam7 if interlaced else [(0, 0, 1, 1)]:
        for y in range(top, 16, down):
            samples = [sample for x in range(left, width, across) for sample in (16 * x % 256, 16 * y, 99, 255)]
            rows += b"\0" + bytes(sample for sample in samples for _ in range(depth // 8))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, 16, depth, 6, 0, 0, interlaced))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def test_a_skin_is_the_same_at_any_depth_and_interlaced():
    with game():
        write_pack("Skin: tiles.png")
        drawn = set()
        for depth, interlaced in (8, False), (8, True), (16, False), (16, True):
            Path("game/tiles.png").write_bytes(make_opaque_skin(depth, interlaced))
            drawn.add(draw("png"))
        assert_equal([said for _, said in drawn], [""])


def test_a_template_is_the_look_that_it_was_made_from():
    with game():
        run("skin game/tiles.png --from Dungeon")
        write_pack("Skin: Dungeon")
        built_in, _ = draw("png")
        write_pack("Skin: tiles.png")
        assert draw("png")[0] == built_in
        assert "--force" in run("skin game/tiles.png", 2)
        assert "--level" in run("skin other.png --level 1", 2)


def test_a_picture_never_replaces_the_skin_that_it_is_drawn_with():
    with game():
        run("skin game/tiles.png")
        write_pack("Skin: tiles.png")
        painted = Path("game/tiles.png").read_bytes()
        assert "the pack’s skin" in run("render game/a.skb game/../game/tiles.png", 2)
        assert Path("game/tiles.png").read_bytes() == painted


def test_a_skin_that_cannot_be_used_gives_a_message_and_our_look():
    with game():
        run("skin good.png")
        Path("game/cut.png").write_bytes(Path("good.png").read_bytes()[:3000])
        Path("game/text.png").write_text("no picture")
        Path("game/flat.png").write_bytes(make_opaque_skin(8, False, width=72))
        Path("game/empty.png").touch()
        Path("game/folder.png").mkdir()
        write_pack("")
        plain, _ = draw("png")
        for name in ["cut.png", "flat.png", "text.png", "empty.png", "folder.png", "gone.png", "forest"]:
            write_pack(f"Skin: {name}", "png = pictures")
            picture, said = draw("png")
            assert picture == plain and name in said, said
            assert name in run("export game/a.skb")


def test_a_skin_outside_the_folder_needs_consent():
    with game():
        run("skin private.png --from garden")
        Path("game/link.png").symlink_to("../private.png")
        for name in ["../private.png", "link.png", Path("private.png").resolve()]:
            write_pack(f"Skin: {name}")
            for extension in DRAWN:
                output, said = draw(extension, status=2)
                assert output is None and "--trust-paths" in said
                assert draw(extension, "--trust-paths")[0]
            assert "private.png" in run("export game/a.skb", 2)
            assert not Path("game/maps").exists()
        run("export game/a.skb --trust-paths")
        for target in ["xml = copy.xml", "kit = kit"]:
            write_pack("Skin: ../private.png", target)
            run("export game/a.skb")


def test_the_path_stays_true_in_another_folder():
    with game():
        write_pack("Skin: tiles.png", "skb = out/b.skb")
        run("convert game/a.skb b.skb")
        assert "Skin: game/tiles.png\n" in Path("b.skb").read_text()
        run("export game/a.skb")
        assert "Skin: ../tiles.png\n" in Path("game/out/b.skb").read_text()
        write_pack("Skin: garden")
        run("convert game/a.skb b.skb")
        assert "Skin: garden\n" in Path("b.skb").read_text()


def test_maps_follow_the_size_of_the_skin():
    with game():
        run("skin game/tiles.png")
        for skin, size in [("dungeon", 16), ("tiles.png", 64), ("plain", 32)]:
            write_pack(f"Skin: {skin}")
            run("export game/a.skb")
            assert_equal(read_sizes(), [size, size, 13 * size, 13 * size])


def test_converted_maps_follow_a_new_skin_or_say_why_not():
    with game():
        for skin, size in [("plain", 32), ("dungeon", 16)]:
            write_pack(f"Skin: {skin}")
            assert_equal(run("convert game/a.skb game/maps/"), "")
            assert_equal(read_sizes(), [size, size, 13 * size, 13 * size])
        run("export game/a.skb")
        Path("game/maps/.exported-by-sokenban").unlink()
        assert "tiles.png" not in run("export game/a.skb")
        run("skin game/tiles.png --tile-size 24")
        write_pack("Skin: tiles.png")
        assert "“sokenban-tiles.png” may have been repainted" in run("export game/a.skb")
        assert_equal(read_sizes()[3], 13 * 16)
        Path("game/maps/sokenban-tiles.png").unlink()
        assert "tiles.png" not in run("export game/a.skb")
        assert_equal(read_sizes()[3], 13 * 24)


def test_maps_get_the_size_of_a_repainted_picture():
    with game():
        write_pack("Skin: dungeon")
        repainted, _ = draw("tmx")
        write_pack("")
        run("export game/a.skb")
        Path("game/maps/sokenban-tiles.png").write_bytes(repainted)
        run("export game/a.skb")
        assert_equal(read_sizes(), [16, 16, 208, 208])
        assert Path("game/maps/sokenban-tiles.png").read_bytes() == repainted
        assert_equal(run("convert game/maps/ copy/"), "")
        assert_equal(read_sizes("copy/001-one.tmx"), [16, 16, 208, 208])


def test_a_map_with_objects_keeps_its_grid():
    with game():
        write_pack("")
        run("export game/a.skb")
        tmx = Path("game/maps/001-one.tmx")
        tmx.write_text(tmx.read_text().replace("</map>", LAMPS))
        write_pack("Skin: dungeon")
        run("export game/a.skb")
        assert_equal(read_sizes(), [32, 16, 208, 208])
        assert 'tilerendersize="grid"' in tmx.read_text() and "Lamps" in tmx.read_text()


tap.main(globals())
