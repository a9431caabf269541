"""The reason for advice, in a child's words."""

from voicegame.dialogue.facts.hints import Because
from voicegame.language import english
from voicegame.narration.telling import Telling, key_of, tell


@tell.register
def _because(fact: Because, telling: Telling) -> None:
    values = {} if fact.rival is None else {"rival": telling.hero(fact.rival)}
    if tally := fact.tally:
        values |= {
            "hero": telling.hero(tally.hero),
            "have": telling.heroes(tally.hero, tally.count),
            "spaces": english.amount(tally.worth, "space"),
        }
    telling.say(f"hint.{key_of(fact.why)}", **values)
