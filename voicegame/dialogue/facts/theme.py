"""Facts about the theme."""

from dataclasses import dataclass

from voicegame.dialogue.facts.fact import Fact


@dataclass(frozen=True)
class NewHeroes(Fact):
    """A grown-up has chosen a theme."""
