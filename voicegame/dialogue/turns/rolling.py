"""What is news about a person's roll."""

from voicegame.dialogue.advising import choices_on_offer
from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.rolls import (
    DiceRemark,
    Growth,
    HeroCount,
    OnlyScore,
    Slides,
    Spent,
    Tally,
    TeamShown,
    Threw,
    WildsJoin,
    Yahtzee,
)
from voicegame.dialogue.house.counting import will_count_the_dice
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.turns.worth import missing, tell_worth
from voicegame.rules.dice import DICE, WILD, Face
from voicegame.rules.events import Rolled
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.scoring import TEAM, Target, count, five_of_a_kind, paying_targets
from voicegame.table.advice import FAIR, Choice, wild_joins


def tell_persons_roll(reply: Reply, rolled: Game, event: Rolled, aims: tuple[Target, ...]) -> None:
    """`rolled` is the game as the dice left it, before any score that they forced."""
    offered = (
        [each.aim for each in choices_on_offer(reply.conversation)] if reply.game.rolls else paying_targets(rolled)
    )
    named_next = reply.brief and aims == tuple(offered[:1]) != (TEAM,) and len(aims) == 1
    passed_over = frozenset() if reply.match.real_dice else _passed_over(rolled, event, aims, set(offered))
    uncounted = will_count_the_dice(reply, rolled)
    reply.tell(Threw(event, aims, passed_over, says_back=uncounted or not named_next, uncounted=uncounted))
    yahtzee = tell_yahtzee(reply, rolled, uncounted)
    if rolled.rolls == ROLLS and not paying_targets(rolled):
        reply.tell(DiceRemark.NOTHING_FITS)
    elif not reply.game.rolls:  # there was one possible score, and it has been made
        target = paying_targets(rolled)[0]
        if target == TEAM:
            reply.tell(TeamShown(rolled.dice.count(WILD)))
        elif not (yahtzee or uncounted):
            reply.tell(OnlyScore(Tally.of(rolled, target)))
    elif uncounted and TEAM not in offered:
        reply.tell(*[DiceRemark.WILD_COUNTS_TOO] * (WILD in event.dice and reply.first_time(Subject.WILD)))
        reply.teach(Subject.LAST_ROLL if event.roll == ROLLS else Subject.KEEPING)
    else:
        _tell_choices(reply, event, aims, yahtzee)


def _passed_over(rolled: Game, event: Rolled, aims: tuple[Target, ...], offered: set[Target | None]) -> frozenset[Face]:
    """While one hero is plainly the one to go for, only the dice that count for that hero are news."""
    shown = frozenset(event.dice) - {WILD}
    if WILD not in event.dice and (TEAM in paying_targets(rolled) or (len(shown) == 1 and not event.kept)):
        return shown  # "one of each" says it all, and so does "five Hulks"
    if len(aims) != 1 or aims[0] not in (event.dice[at] for at in event.kept) or offered != set(aims):
        return frozenset()
    others = shown - offered
    caught_up = any(event.dice.count(other) >= max(event.dice.count(aims[0]), 2) for other in others)
    return frozenset() if caught_up else others


def tell_yahtzee(reply: Reply, rolled: Game, uncounted: bool = False) -> Yahtzee | None:
    if (face := five_of_a_kind(rolled.dice)) is None:
        return None
    spent = face not in (*rolled.open_heroes(rolled.player), WILD)
    if spent and (WILD in rolled.dice or reply.match.lineup.is_robot(rolled.player)):  # which is no news
        return None
    reply.tell(yahtzee := Yahtzee(rolled.player, face, spent, uncounted))
    return yahtzee


def _tell_choices(reply: Reply, event: Rolled, aims: tuple[Target, ...], yahtzee: Yahtzee | None) -> None:
    game, choices = reply.game, choices_on_offer(reply.conversation)
    best, told = choices[0], set[Target | None]()
    if not (yahtzee or set(aims) & set(game.dice) - {WILD}) and (spent := _spent_hero(game, best.aim)) is not None:
        reply.tell(Spent(spent))
    if yahtzee and not yahtzee.spent:
        told = {choice.aim for choice in choices if _is_worth_five(game, choice.aim)}
        reply.tell(*[DiceRemark.ANY_HERO] * (yahtzee.face == WILD and len(choices) > 1))
    elif best.aim == TEAM:
        told = {TEAM}
        reply.tell(TeamShown(game.dice.count(WILD)))
        reply.teach(Subject.TEAM)
    elif best.aim is None:
        reply.tell(missing(game))
    elif best.aim in game.dice and not reply.brief:
        told = {*_tell_hero(reply, event, aims, best.aim, choices)}
    # A hero who is only offered for keeping has been heard among the dice, unless the talk is short.
    rest = [choice.aim for choice in choices if choice.scores or choice.aim == TEAM or reply.brief]
    tell_worth(reply, game, [aim for aim in rest if aim not in told], all_told=False, besides=bool(told))
    if event.roll == ROLLS:
        reply.teach(Subject.LAST_ROLL)
    elif any(not choice.scores for choice in choices):
        reply.teach(Subject.KEEPING)


def _tell_hero(reply: Reply, event: Rolled, aims: tuple[Target, ...], hero: Face, offer: list[Choice]) -> list[Face]:
    """Returns the heroes whose counts it has told."""
    game, tally, joins = reply.game, Tally.of(reply.game, hero), wild_joins(reply.table)
    worth_matters = tally.slides and (tally.count >= FAIR or any(each.scores and each.aim == hero for each in offer))
    explains_slide = worth_matters and tally.worth > 0 and len(joins) < 2 and reply.first_time(Subject.SLIDE)
    with_worth, told = worth_matters and not explains_slide, [hero]
    new_wild = any(face == WILD for at, face in enumerate(event.dice) if at not in event.kept)
    known = Subject.WILD in reply.conversation.explained and joins == aims  # it plainly joins the hero who was kept
    if joins and not known and (new_wild or joins != aims):
        told = _tell_wilds(reply, event, joins, offer, with_worth)
    elif event.kept or with_worth:
        reply.tell(HeroCount(tally, _change(event, aims, hero), with_worth))
    if explains_slide and (owner := game.owner(hero, tally.count)) is not None:
        reply.tell(Slides(tally, owner))
    return told


def _tell_wilds(
    reply: Reply, event: Rolled, joins: tuple[Face, ...], offer: list[Choice], with_worth: bool
) -> list[Face]:
    # Players who were named on the command line get no lessons, so they hear it once in every game.
    game, first = reply.game, reply.first_time(Subject.WILD)
    first &= reply.learns(Subject.WILD) or reply.conversation.start.lineup is not None
    others = [each.aim for each in offer if each.aim in game.dice and each.aim not in joins and not each.scores]
    next_best = Tally.of(game, others[0]) if first and others and others[0] is not None and len(joins) == 1 else None
    just_named = isinstance(reply.statements[-1].fact, Threw) and not reply.match.real_dice
    just_named &= WILD not in (event.dice[at] for at in event.kept)
    tallies = tuple(Tally.of(game, hero) for hero in joins)
    reply.tell(WildsJoin(game.dice.count(WILD), tallies, with_worth, just_named, first, next_best))
    return list(joins)


def _change(event: Rolled, aims: tuple[Target, ...], hero: Face) -> Growth:
    before, now = count(tuple(event.dice[at] for at in event.kept), hero), count(event.dice, hero)
    if aims != (hero,):
        return Growth.NEW_HERO
    if now > before:
        return Growth.MORE
    return Growth.NEAR_MISS if now == DICE - 1 and event.roll == ROLLS else Growth.SAME


def _is_worth_five(game: Game, aim: Target | None) -> bool:
    return aim is not None and aim != TEAM and Tally.of(game, aim).worth == DICE


def _spent_hero(game: Game, best: Target | None) -> Face | None:
    """Only when a child would wonder why the narrator passes it over."""
    passed_for = game.dice.count(best) if best is not None else FAIR - 1
    spent = [token.hero for token in game.tokens_of(game.player) if game.dice.count(token.hero) > max(passed_for, 1)]
    return max(spent, key=game.dice.count, default=None)
