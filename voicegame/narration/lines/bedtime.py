"""Bedtime."""

from voicegame.dialogue.facts.evening import BedtimeRemark, BedtimeSet
from voicegame.language import english
from voicegame.narration.telling import Telling, key_of, tell


@tell.register
def _bedtime_set(fact: BedtimeSet, telling: Telling) -> None:
    if fact.games is None:
        telling.say("bedtime.minutes", minutes=english.amount(fact.minutes or 0, "minute"))
    elif fact.games == 1 and telling.started and not telling.game.over:
        telling.say("bedtime.last-game")
    elif telling.started and telling.match.unfinished:
        telling.say("bedtime.this-and-more", more=english.number(fact.games - 1))
    else:
        telling.say("bedtime.games", games=english.amount(fact.games, "more game"))


@tell.register
def _remark(fact: BedtimeRemark, telling: Telling) -> None:
    if fact is BedtimeRemark.GOODNIGHT:
        telling.sound("lullaby", 1.0)
    telling.say(f"bedtime.{key_of(fact)}")
