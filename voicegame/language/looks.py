"""The words that describe the board's drawings."""

import tomllib
from importlib import resources

LOOKS_OF_DRAWINGS: dict[str, tuple[str, ...]] = {
    drawing: tuple(words)
    for drawing, words in tomllib.loads((resources.files(__package__) / "looks.toml").read_text("utf-8")).items()
}
