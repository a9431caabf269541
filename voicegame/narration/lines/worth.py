"""What the dice come to."""

from voicegame.dialogue.facts.rolls import Counts, DiceRemark, OnlyScore, Progress, Showing, Spent, WildStandsFor
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.narration.telling import Telling, tell
from voicegame.rules.dice import DICE
from voicegame.rules.game import Game
from voicegame.rules.scoring import TEAM, Target, count, legal_targets, paying_targets, worth


def counted(telling: Telling, game: Game, target: Target) -> str:
    """For example "four Storms, worth three"."""
    if target == TEAM:
        return part("team")
    reached, points = count(game.dice, target), worth(game, target)
    heroes = telling.heroes(target, reached)
    if points == reached:
        return heroes
    return part("worth" if points else "worth-nothing", heroes=heroes, points=english.number(points))


@tell.register
def _counts(fact: Counts, telling: Telling) -> None:
    game, best = fact.game, fact.targets[0]
    counts = [counted(telling, game, target) for target in fact.targets]
    reached, points = (0, 0) if best == TEAM else (count(game.dice, best), worth(game, best))
    if fact.explains_slide:
        counts[0] = telling.heroes(best, reached)
    cheers = fact.fresh and (points == DICE or best == TEAM)
    key = "worth.counts-wild" if fact.explains_wild else "worth.hooray" if cheers else "worth.counts"
    telling.say(key, counts=english.listed(counts, "or"))
    if fact.explains_slide and (owner := game.owner(best, reached)) is not None:
        numbers = {"space": english.number(reached), "points": english.number(points)}
        telling.say("worth.slides", owner=telling.name(owner), hero=telling.hero(best), **numbers)


@tell.register
def _wild_stands_for(fact: WildStandsFor, telling: Telling) -> None:
    counts = (counted(telling, fact.game, hero) for hero in fact.heroes)
    telling.say("worth.wild-as", counts=english.listed(counts, "or"))


@tell.register
def _progress(fact: Progress, telling: Telling) -> None:
    """The name has been said, so the number is enough."""
    reached, points = count(fact.game.dice, fact.hero), worth(fact.game, fact.hero)
    key = "still" if reached == fact.before else "more"
    key = "all-five" if points == DICE else key if points == reached else f"{key}-sliding"
    telling.say(f"progress.{key}", reached=english.number(reached), points=english.number(points))


@tell.register
def _only_score(fact: OnlyScore, telling: Telling) -> None:
    game, target = fact.game, legal_targets(fact.game)[0]
    if not paying_targets(game):
        telling.say("worth.nothing")
    elif target == TEAM:
        telling.say("worth.counts", counts=part("team"))
    else:
        telling.say("worth.only-one", counts=telling.heroes(target, count(game.dice, target)))


@tell.register
def _spent(fact: Spent, telling: Telling) -> None:
    telling.say("worth.spent", hero=telling.hero(fact.hero))


@tell.register
def _showing(fact: Showing, telling: Telling) -> None:
    telling.say("worth.dice", dice=telling.dice(fact.dice))


@tell.register
def _dice_remark(fact: DiceRemark, telling: Telling) -> None:
    telling.say("worth.nothing" if fact is DiceRemark.NOTHING_FITS else "worth.near-team")
