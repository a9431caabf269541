"""Yahtzee Jr. by voice. Programs use the `voicegame` command and its log: no module here is public."""

from pathlib import Path

# In a checkout, `audio` and `models` lie beside this package. `python -m voicegame` there must find them too.
if (Path(__file__).parent.parent / "models" / "models.toml").is_file():
    __path__.append(str(Path(__file__).parent.parent))
