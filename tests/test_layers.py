"""Imports point up the list of layers, never down."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

import voicegame

PACKAGE = Path(voicegame.__file__).parent
SHARED = ["__init__", "problem", "textfile", "audio", "models"]
LAYERS = [
    *SHARED,
    *["rules", "strategy", "themes", "phrases", "dialogue", "storage"],
    *["sound", "hearing", "voice", "views", "session", "cli", "__main__"],
]
PURE = ["rules", "strategy", "dialogue"]
WORLD = {"os", "socket", "subprocess", "threading", "time", "datetime", "secrets"}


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


@pytest.mark.parametrize("layer", PURE)
def test_the_core_has_no_clock_and_does_no_input_or_output(layer):
    assert [(file, name) for file, name in imports_of(layer) if name.split(".")[0] in WORLD] == []


def test_relative_and_late_imports_are_seen():
    source = "from voicegame import cli\ndef late():\n    from ..voice import speech"
    assert list(imports(source, "voicegame.rules")) == ["voicegame.cli", "voicegame.synthesis.speech"]
