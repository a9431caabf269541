"""Bedtime."""

from voicegame.dialogue.facts.evening import BedtimeRemark, BedtimeSet
from voicegame.language import english
from voicegame.narration.telling import Telling, key_of, tell


@tell.register
def _bedtime_set(fact: BedtimeSet, telling: Telling) -> None:
    if fact.games is None:
        telling.say("bedtime.minutes", minutes=english.amount(fact.minutes or 0, "minute"))
    elif not (telling.started and telling.match.unfinished):
        telling.say("bedtime.games", games=english.amount(fact.games, "game"))
    else:
        key = "bedtime.this-and-more" if fact.games > 1 else "bedtime.last-game"
        telling.say(key, more=english.number(fact.games - 1))


@tell.register
def _remark(fact: BedtimeRemark, telling: Telling) -> None:
    if fact is BedtimeRemark.GOODNIGHT:
        telling.sound("lullaby", 1.0)
    telling.say(f"bedtime.{key_of(fact)}")
