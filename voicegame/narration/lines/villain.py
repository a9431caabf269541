"""The villain, who speaks in a voice of their own."""

from voicegame.dialogue.facts.evening import VillainsTurn, WhereTheVillainIs
from voicegame.family.album import TOGETHER
from voicegame.language import english
from voicegame.narration.cues import Say, Step
from voicegame.narration.telling import Telling, tell
from voicegame.rules.villain import steps_left


def introduce_villain(telling: Telling) -> None:
    telling.sound("villain", 0.4)
    _villain_says(telling, "villain.hello")
    people = map(telling.settings.roster.player, telling.match.lineup.everybody[: telling.match.lineup.people])
    if not all(TOGETHER in person.stickers for person in people):  # whoever has won knows how
        telling.say("villain.rule")
    _how_far(telling)


def end_together(telling: Telling, won: bool) -> None:
    telling.add(Step("villain", number=steps_left(telling.game)))
    telling.say("villain.beaten" if won else "villain.arrives")
    telling.add(Step("win"))
    telling.sound("win" if won else "villain", 0.8)
    _villain_says(telling, "villain.gives-up" if won else "villain.shares")


@tell.register
def _villains_turn(fact: VillainsTurn, telling: Telling) -> None:
    left = steps_left(telling.game)
    for step in reversed(range(fact.steps)):
        telling.add(Step("villain", number=left + step))
        telling.sound("villain-step")
    if fact.steps <= 0:
        telling.add(Step("villain", number=left))
        telling.sound("villain", 0.3)
    _villain_says(telling, "villain.sneaks" if fact.steps > 0 else "villain.back" if fact.steps else "villain.stuck")
    if fact.steps:
        telling.say("villain.steps-left", steps=english.amount(left, "step"))


@tell.register
def _where(_: WhereTheVillainIs, telling: Telling) -> None:
    if not (telling.started and telling.game.rules.together):
        telling.say("villain.away")
    elif telling.game.over:
        telling.say("villain.beaten" if telling.game.won else "villain.arrives")
    else:
        _how_far(telling)


def _how_far(telling: Telling) -> None:
    telling.say("villain.how-far", steps=english.amount(steps_left(telling.game), "step"))


def _villain_says(telling: Telling, key: str) -> None:
    if text := telling.text(key):
        telling.add(Say(text, squeaky=True))
