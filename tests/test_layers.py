"""Imports point up the list of layers, never down."""

import ast
from collections import Counter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import voicegame

PACKAGE = Path(voicegame.__file__).parent
SHARED = ["__init__", "problem", "textfile", "shipped", "native", "processes"]
LAYERS = [
    *SHARED,
    *["rules", "language", "strategy", "themes", "commands", "family", "table", "storage", "dialogue"],
    *["downloads", "sound", "recognition", "synthesis", "narration", "views", "app", "cli", "__main__"],
]
PURE = ["rules", "strategy", "commands", "family", "table", "dialogue"]
HARMLESS = {
    "voicegame",
    "bisect",
    "collections",
    "contextlib",
    "dataclasses",
    "difflib",
    "enum",
    "functools",
    "hashlib",
    "itertools",
    "math",
    "operator",
    "re",
    "statistics",
    "typing",
    "unicodedata",
}
IMPURE_CALLS = {"open", "print", "input", "exec", "eval", "__import__"}


def imports(source, package):
    """Every imported name in full, wherever in the file its import stands."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def layer_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def imports_of(layer):
    for path in PACKAGE.rglob("*.py"):
        if layer_of(path) == layer:
            package = ".".join(path.relative_to(PACKAGE.parent).parent.parts)
            yield from ((path.name, name) for name in imports(path.read_text("utf-8"), package))


def test_every_module_belongs_to_a_layer():
    assert {layer_of(path) for path in PACKAGE.rglob("*.py")} | set(SHARED) == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_a_layer_imports_nothing_from_those_below_it(layer):
    below = [["voicegame", name] for name in LAYERS[LAYERS.index(layer) + 1 :]]
    assert [(file, name) for file, name in imports_of(layer) if name.split(".")[:2] in below] == []


def test_segmenting_and_recognizing_know_nothing_of_the_game():
    game = [["voicegame", name] for name in (*PURE, "themes")]
    for path in (
        path for room in ("segmenting", "recognizers") for path in (PACKAGE / "recognition" / room).rglob("*.py")
    ):
        assert [name for name in imports(path.read_text("utf-8"), "voicegame") if name.split(".")[:2] in game] == []


def impurities(source):
    outside = [name for name in imports(source, "voicegame.rules") if name.split(".")[0] not in HARMLESS]
    return outside + [node.id for node in ast.walk(ast.parse(source)) if getattr(node, "id", None) in IMPURE_CALLS]


@pytest.mark.parametrize("layer", PURE)
def test_the_core_has_no_clock_or_chance_of_its_own_and_does_no_input_or_output(layer):
    found = {path.name: impurities(path.read_text("utf-8")) for path in (PACKAGE / layer).rglob("*.py")}
    assert found and not any(found.values()), found


@pytest.mark.parametrize("source", ["import random", "from pathlib import Path", "open('x')", "import os.path"])
def test_impurity_is_seen(source):
    assert impurities(source)


def test_tests_and_benchmarks_do_not_import_each_other():
    for folder, other in (("tests", "benchmarks"), ("benchmarks", "tests")):
        for path in (Path(__file__).parents[1] / folder).rglob("*.py"):
            assert other not in {name.split(".")[0] for name in imports(path.read_text("utf-8"), folder)}, path


def test_relative_and_late_imports_are_seen():
    source = "from voicegame import cli\ndef late():\n    from ..synthesis import speech"
    assert list(imports(source, "voicegame.rules")) == ["voicegame.cli", "voicegame.synthesis.speech"]


def test_no_two_classes_share_a_name():
    files = Path(voicegame.__file__).parent.rglob("*.py")
    nodes = (node for file in files for node in ast.parse(file.read_text("utf-8")).body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []
