"""Introducing the heroes of a theme."""

from voicegame.dialogue.facts.theme import NewHeroes
from voicegame.language import english
from voicegame.narration.telling import Telling, tell
from voicegame.rules.dice import HEROES


@tell.register
def _new_heroes(_: NewHeroes, telling: Telling) -> None:
    telling.say("theme.new-heroes", heroes=english.listed(map(telling.hero, HEROES)))
