"""The reason for a hint, in a child's words."""

from voicegame.dialogue.facts.hints import Because
from voicegame.language import english
from voicegame.narration.telling import Telling, key_of, tell
from voicegame.rules.scoring import TEAM, count, worth


@tell.register
def _because(fact: Because, telling: Telling) -> None:
    values = {}
    if fact.aim is not None and fact.aim != TEAM:
        values = {
            "hero": telling.hero(fact.aim),
            "have": telling.heroes(fact.aim, count(telling.game.dice, fact.aim)),
            "spaces": english.amount(worth(telling.game, fact.aim), "space"),
        }
    telling.say(f"hint.{key_of(fact.why)}", **values)
