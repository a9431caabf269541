"""House rules."""

from voicegame.dialogue.facts.house import (
    HeadStart,
    HouseRemark,
    LastRound,
    PlayerNews,
    RuleSet,
)
from voicegame.language import english
from voicegame.language.messages import has_message
from voicegame.narration.lines.villain import introduce_villain
from voicegame.narration.telling import Telling, key_of, tell


@tell.register
def _house_rule(fact: HouseRemark, telling: Telling) -> None:
    telling.say(f"house.{key_of(fact)}")


@tell.register
def _rule_set(fact: RuleSet, telling: Telling) -> None:
    key = f"rule.{fact.rule.replace('_', '-')}-{'on' if fact.on else 'off'}"
    if fact.later and has_message(f"{key}-later"):
        telling.say(f"{key}-later")
        return
    telling.say(key)
    if fact.later:
        telling.say("house.next-game")
    elif fact.rule == "together" and fact.on and telling.started:
        introduce_villain(telling)


@tell.register
def _player_news(fact: PlayerNews, telling: Telling) -> None:
    seat = telling.match.lineup.seat(fact.player)
    spaces = english.amount(telling.game.catch_up(fact.player), "space")
    name = telling.name(fact.player)
    telling.say(f"house.{key_of(fact.about)}", name=name, colour=seat.colour, shape=seat.shape, spaces=spaces)


@tell.register
def _head_start(fact: HeadStart, telling: Telling) -> None:
    telling.say("house.head-start", name=telling.name(fact.player), spaces=english.amount(fact.spaces, "space"))


@tell.register
def _last_round(fact: LastRound, telling: Telling) -> None:
    names = english.listed(map(telling.name, fact.players))
    several = len(fact.players) > 1
    if telling.game.rules.together:
        telling.say("house.last-round-together" if several else "house.last-turn-together", names=names)
    else:
        telling.say("house.last-round" if several else "house.last-turn", names=names)
