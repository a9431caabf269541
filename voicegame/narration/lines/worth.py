"""What the dice come to."""

from voicegame.dialogue.facts.rolls import (
    Counts,
    DiceRemark,
    HeroCount,
    Missing,
    OnlyScore,
    Slides,
    Spent,
    Tally,
    TeamShown,
    WildsJoin,
    WildsStandIn,
)
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.narration.telling import Telling, key_of, tell
from voicegame.rules.dice import WILD
from voicegame.rules.game import Game
from voicegame.rules.scoring import TEAM, Target

FEW = 2  # so many heroes are still worth naming one by one


def counted(telling: Telling, game: Game, target: Target) -> str:
    """For example "four Storms, worth three"."""
    return part("team") if target == TEAM else _tallied(telling, Tally.of(game, target))


def _tallied(telling: Telling, tally: Tally, with_worth: bool = True) -> str:
    return _with_worth(telling.heroes(tally.hero, tally.count), tally, with_worth)


def _with_worth(words: str, tally: Tally, with_worth: bool) -> str:
    if not (with_worth and tally.slides):
        return words
    return part("worth" if tally.worth else "worth-nothing", heroes=words, points=english.number(tally.worth))


@tell.register
def _counts(fact: Counts, telling: Telling) -> None:
    counts = [_tallied(telling, tally) for tally in fact.tallies] + [part("team")] * fact.team
    telling.say("worth.besides" if fact.besides else "worth.counts", counts=english.listed(counts, "or"))


@tell.register
def _progress(fact: HeroCount, telling: Telling) -> None:
    telling.say(f"progress.{key_of(fact.change)}", counts=_tallied(telling, fact.tally, fact.with_worth))


@tell.register
def _wilds_join(fact: WildsJoin, telling: Telling) -> None:
    best = fact.tallies[0]
    values = {
        "heroes": english.either([telling.hero(tally.hero) for tally in fact.tallies]),
        "count": _with_worth(english.number(best.count), best, fact.with_worth),
        "who": _wilds(telling, fact.wilds) if fact.wilds == 1 or not fact.just_named else part("they"),
    }
    if not (fact.explains or fact.next_best):
        counts = english.listed((_tallied(telling, tally, fact.with_worth) for tally in fact.tallies), "or")
        telling.say("wild.many" if fact.wilds > 1 else "wild.one", who=values["who"], counts=counts)
        return
    many = "many" if fact.wilds > 1 else "one"
    if fact.next_best:
        values |= {"other": telling.hero(fact.next_best.hero), "fewer": english.number(fact.next_best.count)}
        values["count"] = part("or-fewer", **values)
    telling.say(f"wild.{many}-explained" if fact.explains else "wild.can-join", **values)


@tell.register
def _wilds_stand_in(fact: WildsStandIn, telling: Telling) -> None:
    counts = english.listed((_tallied(telling, tally) for tally in fact.tallies), "or")
    telling.say("wild.stands-in", who=_wilds(telling, fact.wilds), counts=counts)


def _wilds(telling: Telling, wilds: int) -> str:
    return telling.hero(WILD) if wilds == 1 else telling.heroes(WILD, wilds)


@tell.register
def _slides(fact: Slides, telling: Telling) -> None:
    numbers = {"space": english.number(fact.tally.count), "points": english.number(fact.tally.worth)}
    telling.say("worth.slides", name=telling.name(fact.owner), hero=telling.hero(fact.tally.hero), **numbers)


@tell.register
def _team_shown(fact: TeamShown, telling: Telling) -> None:
    telling.say("worth.team-with-wild" if fact.wilds else "worth.team", who=_wilds(telling, fact.wilds))


@tell.register
def _missing(fact: Missing, telling: Telling) -> None:
    if 0 < len(fact.heroes) <= FEW:
        telling.say("worth.missing", heroes=english.either([telling.hero(hero) for hero in fact.heroes]))
    else:
        telling.say("worth.missing-many")
    if fact.wilds:
        telling.say("wild.waits", who=_wilds(telling, fact.wilds))


@tell.register
def _only_score(fact: OnlyScore, telling: Telling) -> None:
    telling.say("worth.only-one", counts=_tallied(telling, fact.tally, with_worth=False))


@tell.register
def _spent(fact: Spent, telling: Telling) -> None:
    telling.say("worth.spent", hero=telling.hero(fact.hero))


@tell.register
def _dice_remark(fact: DiceRemark, telling: Telling) -> None:
    telling.say(f"worth.{key_of(fact)}")
