#!/usr/bin/env python3
"""Joins the core and the kit into sokenban-play.c: make-c-file.py VERSION OUTPUT SOURCE…"""

import re
import sys
from pathlib import Path

SRC = Path(__file__).resolve().parents[1]

OPENING = """\
/* The rules of Sokenban {version}, under the MIT licence. See sokenban-play.h.
 * This file is generated from Sokenban's src/core and src/kit, so make any change there. */

#include "sokenban-play.h"

#include <stdlib.h>

#if defined(SKP_REALLOC) != defined(SKP_FREE)
#error "Define both SKP_REALLOC and SKP_FREE, or neither"
#elif !defined(SKP_REALLOC)
#define SKP_REALLOC realloc
#define SKP_FREE free
#endif
#define CORE_REALLOC SKP_REALLOC
#define CORE_FREE SKP_FREE
#define CORE_WORDS(text) NULL /* a game has words of its own */

/* Members that are left out are meant to be zero, and the kit needs only part of the core. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif
"""

ENDING = """
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
"""

DECLARATION = re.compile(r"^(?=\w[\w *]*[ *](core|kit|skb)_\w+\()(?!static|typedef)", re.MULTILINE)


def expand(file: Path, included: set[Path]) -> str:
    """The file with its own headers in place, each once. What those declare becomes static."""
    if file in included:
        return ""
    included.add(file)

    def expand_header(match: re.Match[str]) -> str:
        return expand(SRC / match[1] if "/" in match[1] else file.parent / match[1], included)

    text = file.read_text(encoding="utf-8").replace("#pragma once\n", "")
    if file.suffix == ".h":
        text = DECLARATION.sub("static ", text)
    text = re.sub(r'^#include "(.*)"\n', expand_header, text, flags=re.MULTILINE)
    return f"\n/* {file.relative_to(SRC).as_posix()} */\n\n{text}"


def main(version: str, output: str, *sources: str) -> None:
    included = {SRC / "kit" / "sokenban-play.h"}
    parts = [expand(Path(source).resolve(), included) for source in sources]
    text = OPENING.format(version=version) + "".join(parts) + ENDING

    # Microsoft's compiler reads a source in the system's code page, so comments are made ASCII.
    ascii_text = re.sub(r"\n{3,}", "\n\n", text).encode("ascii", "replace")
    Path(output).write_bytes(ascii_text)


main(*sys.argv[1:])
