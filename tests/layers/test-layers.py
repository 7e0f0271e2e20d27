"""The layers of docs/architecture.md hold: includes point one way, and no files need each other."""

import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import tap
from tap import assert_equal

SRC = Path(__file__).resolve().parents[2] / "src"
ENGINE = SRC / "engine"

# What each layer stands on. It may also use whatever those stand on.
LAYERS: dict[str, list[str]] = {
    "core": [],
    "kit": ["core"],
    "player": ["kit"],
    "engine/base": ["core"],
    "engine/model": ["engine/base"],
    "engine/rules": ["engine/model"],
    "engine/formats": ["engine/rules"],
    "engine/solver": ["engine/rules"],
    "engine/analysis": ["engine/solver"],
    "engine/generator": ["engine/analysis"],
    "sokenban.h": ["engine/formats", "engine/generator"],
    "common": ["sokenban.h"],
    "render": ["common"],
    "reports": ["common"],
    "export": ["render", "reports"],
    "document": ["reports"],
    "cli": ["export"],
    "editor": ["document", "export"],
}

C_LIBRARY = """assert ctype errno float inttypes limits math stdalign stdarg stdbool stddef
stdint stdio stdlib stdnoreturn string time""".split()

SOURCES = {file: file.read_text() for file in sorted(SRC.rglob("*.[ch]"))}


def name(file):
    return str(file.relative_to(SRC))


def get_layer(file):
    top, *rest = file.relative_to(SRC).parts
    if top != "engine":
        return top
    if len(rest) > 1:
        return f"engine/{rest[0]}"
    return "sokenban.h" if file.name.startswith("sokenban") else "engine/base"


def list_below(layer):
    """From above, the engine is sokenban.h and sokenban-internal.h alone."""
    below = set(LAYERS[layer])
    return below.union(*(list_below(lower) for lower in below - {"sokenban.h"}))


def list_includes(file):
    """Each name that it includes, with the file of that name in src, or None."""
    for include in re.findall(r'^# *include [<"](.*?)[>"]', SOURCES[file], re.MULTILINE):
        places = [(folder / include).resolve() for folder in (file.parent, ENGINE, SRC)]
        yield include, next((place for place in places if place in SOURCES), None)


def test_includes_point_one_way():
    wrong = [
        f"{name(file)} includes {name(header)}"
        for file in SOURCES
        for _, header in list_includes(file)
        if header and get_layer(header) not in {get_layer(file), *list_below(get_layer(file))}
    ]
    assert_equal(wrong, [])


def test_the_core_includes_only_the_c_library():
    wrong = [
        f"{name(file)} includes {include}"
        for file in SOURCES
        if get_layer(file) in ("core", "kit", "player")
        for include, header in list_includes(file)
        if header is None and include.removesuffix(".h") not in C_LIBRARY
    ]
    assert_equal(wrong, [])


def test_only_the_editor_includes_gtk_and_the_engine_no_cairo():
    def is_allowed(layer, include):
        if re.match("gtk/|gdk/|adwaita", include):
            return layer == "editor"
        return not re.match("cairo|pango/", include) or not layer.startswith(("engine", "document"))

    wrong = [
        f"{name(file)} includes {include}"
        for file in SOURCES
        for include, _ in list_includes(file)
        if not is_allowed(get_layer(file), include)
    ]
    assert_equal(wrong, [])


def assert_no_circle(needs):
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        raise AssertionError(" needs ".join(map(name, reversed(error.args[1])))) from None


def test_no_headers_include_each_other():
    assert_no_circle({file: {h for _, h in list_includes(file) if h} for file in SOURCES})


def test_no_source_files_call_each_other():
    """By function and not by header, since several files may share one. Layers are tested above."""
    comments_and_strings = re.compile(r"""/\*.*?\*/|"(\\.|[^"\\])*"|'(\\.|[^'\\])'""", re.DOTALL)
    code = {
        file: comments_and_strings.sub("", text)
        for file, text in SOURCES.items()
        if file.suffix == ".c"
    }
    # A definition's name starts its line, below its type.
    definitions = {
        file: re.findall(r"^(static )?.*\n([a-z]\w*)\(", text, re.MULTILINE)
        for file, text in code.items()
    }
    homes = {
        function: file
        for file, functions in definitions.items()
        for static, function in functions
        if not static
    }
    assert homes["skb_level_new"].name == "skb-level.c"

    needs = {}
    for file, text in code.items():
        words = set(re.findall(r"(?<![\w.>])\w+", text))
        words -= {function for _, function in definitions[file]}
        used = {homes[word] for word in words & homes.keys()}
        needs[file] = {other for other in used if get_layer(other) == get_layer(file)}
    assert_no_circle(needs)


tap.main(globals())
