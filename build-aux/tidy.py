#!/usr/bin/env python3
"""Usage: build-aux/tidy.py BUILD-FOLDER FILE...

Runs clang-tidy on C files, on all cores. Left to itself it spends most of its time in the headers
of GIO and GTK, so these are precompiled.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = [
    "clang-tidy",
    "--quiet",
    "--extra-arg=-Wno-unknown-warning-option",
    "--extra-arg=-fno-caret-diagnostics",
]

# The flags that can change the meaning of a system header.
HEADER_FLAGS = ("-I/", "-isystem", "-D_", "-DG", "-DADW_", "-W", "-f", "-m", "-O", "-std", "-pthread")

# Every check would visit five inline functions for each type of the library. They are only declared.
HEADER = """
#include <glib.h>
#pragma push_macro("_GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS")
#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
typedef void LintCleanup(void *);
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup) \\
  typedef Type *Type##_autoptr; \\
  typedef GList *Type##_listautoptr; \\
  LintCleanup glib_autoptr_clear_##Type, glib_autoptr_cleanup_##Type, glib_listautoptr_cleanup_##Type;
#include <{library}>
#pragma pop_macro("_GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS")
"""


def read_flags(folder: Path) -> dict[Path, list[str]]:
    """The flags of each file. One that is compiled several times is checked once."""
    flags = {}
    for entry in json.loads((folder / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        first = next(index for index, word in enumerate(words) if word.startswith("-"))
        last = words.index("-MD")
        flags[(folder / entry["file"]).resolve()] = words[first:last]
    return flags


@cache
def precompile(scratch: Path, library: str, flags: tuple[str, ...]) -> Path:
    header = Path(tempfile.mkdtemp(dir=scratch)) / "library.h"
    header.write_text(HEADER.format(library=library))
    output = header.with_suffix(".pch")
    subprocess.run(["clang", "-w", *flags, "-x", "c-header", header, "-o", output], check=True)
    return output


def make_command(folder: Path, scratch: Path, file: Path, flags: list[str] | None) -> list[str]:
    # The kit's sources are compiled only as parts of its one C file.
    if file.match("src/kit/*.c"):
        return [*TIDY, str(file), "--", "-std=c11", f"-I{file.parents[1]}", f"-I{file.parents[1]}/core"]

    # A macro such as _GNU_SOURCE must come before the system's headers.
    if flags is None or "\n#define _" in "\n" + file.read_text():
        return [*TIDY, "-p", str(folder), str(file)]

    command = [*TIDY, str(file), "--", *flags]
    for include_folder, library in ("/libadwaita-1", "adwaita.h"), ("/glib-2.0", "gio/gio.h"):
        if any(flag.endswith(include_folder) for flag in flags):
            shared = tuple(flag for flag in flags if flag.startswith(HEADER_FLAGS))
            return [*command, "-include-pch", str(precompile(scratch, library, shared))]
    return command


def main(folder: Path, files: list[Path]) -> bool:
    flags = read_flags(folder)
    # The largest files go first, so that no core is left alone with one at the end.
    files.sort(key=lambda file: file.stat().st_size, reverse=True)

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        commands = (make_command(folder, Path(scratch), file, flags.get(file)) for file in files)
        statuses = pool.map(lambda command: subprocess.call(command, cwd=folder), commands)
        return not any(list(statuses))


if __name__ == "__main__":
    build_folder, *sources = (Path(argument).resolve() for argument in sys.argv[1:])
    sys.exit(0 if main(build_folder, sources) else 1)
