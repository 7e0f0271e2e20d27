#!/usr/bin/env python3
"""Turns pixel art that is written as text into a skin: make-sheet.py SOURCE PNG"""

import struct
import sys
import zlib
from pathlib import Path

# As in src/render/tiles.h.
COLUMNS = 18
STRIP_WIDTH = 9
LABEL_WIDTH = 2

TILE_SIZE = 16
CLEAR = bytes(4)


def read_pixels(source: str) -> dict[tuple[int, int], bytes]:
    colours = {".": CLEAR}
    pixels = {}
    left = y = 0
    for line in source.splitlines():
        words = line.split()
        if not words or words[0] == "#":
            continue
        if words[0] == "strip":
            row, column = divmod(int(words[1]) * STRIP_WIDTH + LABEL_WIDTH, COLUMNS)
            left, y = column * TILE_SIZE, row * TILE_SIZE
        elif words[1:2] == ["="]:
            colours[words[0]] = bytes.fromhex(words[2].ljust(8, "f"))
        else:
            pixels.update({(left + x, y): colours[sign] for x, sign in enumerate("".join(words))})
            y += 1
    return pixels


def make_chunk(kind: bytes, content: bytes) -> bytes:
    checksum = zlib.crc32(kind + content)
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", checksum)


def encode(pixels: dict[tuple[int, int], bytes]) -> bytes:
    width = COLUMNS * TILE_SIZE
    height = 1 + max(y for _, y in pixels)
    rows = (b"\0" + b"".join(pixels.get((x, y), CLEAR) for x in range(width)) for y in range(height))
    return (
        b"\x89PNG\r\n\x1a\n"
        + make_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
        + make_chunk(b"IDAT", zlib.compress(b"".join(rows), 9))
        + make_chunk(b"IEND", b"")
    )


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(encode(read_pixels(Path(sys.argv[1]).read_text("utf-8"))))
