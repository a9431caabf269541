"""House rules, and counting together."""

from voicegame.dialogue.facts.house import (
    AllButTheLast,
    HeadStart,
    HouseRemark,
    LastRound,
    PlayerNews,
    RuleSet,
    TheLastSpace,
)
from voicegame.language import english
from voicegame.language.messages import has_message
from voicegame.narration.cues import Step
from voicegame.narration.lines.scores import counting
from voicegame.narration.telling import Telling, key_of, tell
from voicegame.rules.events import Scored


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


@tell.register
def _player_news(fact: PlayerNews, telling: Telling) -> None:
    telling.say(f"house.{key_of(fact.about)}", name=telling.name(fact.player))


@tell.register
def _head_start(fact: HeadStart, telling: Telling) -> None:
    telling.say("house.head-start", name=telling.name(fact.player), spaces=english.amount(fact.spaces, "space"))


@tell.register
def _last_round(fact: LastRound, telling: Telling) -> None:
    names = english.listed(map(telling.name, fact.players))
    telling.say("house.last-round" if len(fact.players) > 1 else "house.last-turn", names=names)


@tell.register
def _all_but_the_last(fact: AllButTheLast, telling: Telling) -> None:
    scored = fact.scored
    telling.sound(f"hero-{scored.hero}", 0.2)
    telling.say("call.said-back", dice=telling.hero(scored.hero))
    telling.add(counting(_hops(scored)[:-1], first_tone=1))


@tell.register
def _the_last_space(fact: TheLastSpace, telling: Telling) -> None:
    scored = fact.scored
    if fact.answer == scored.points:
        telling.add(counting(_hops(scored)[-1:], first_tone=scored.points))
        telling.say("together.right")
    else:
        telling.say("together.shown" if fact.answer is None else "together.nearly")
        telling.add(counting(_hops(scored), first_tone=1))


def _hops(scored: Scored) -> list[Step]:
    return [Step("hop", scored.player, scored.hero, space) for space in range(1, scored.points + 1)]
