"""The solver's plans, as choices that a player can say."""

from collections import Counter
from dataclasses import dataclass

from voicegame.commands.command import Command, Pick, Verb
from voicegame.rules.dice import DICE, WILD, Dice
from voicegame.rules.game import Game
from voicegame.rules.moves import Score, Throw
from voicegame.rules.scoring import TEAM, Target, count, worth
from voicegame.strategy.plans import Plan, plans
from voicegame.table.match import Table

ROLL = Command(Verb.ROLL)
FAR_BEHIND = 2  # a move that is so many spaces short of the best is not offered


@dataclass(frozen=True)
class Choice:
    command: Command
    aim: Target | None = None
    scores: bool = False


def best_choice(table: Table) -> Choice:
    return _choice(table, plans(table.game)[0])


def score_choices(table: Table) -> list[Choice]:
    """Every legal score, best first."""
    return [_choice(table, plan) for plan in plans(table.game) if isinstance(plan.move, Score)]


def keep_choices(table: Table) -> list[Choice]:
    """Every hero that can be kept, best first."""
    kept = [plan.aim for plan in plans(table.game) if isinstance(plan.move, Throw)]
    return [Choice(Command(Verb.KEEP, (Pick(aim),)), aim) for aim in kept if aim is not None and aim != TEAM]


def offered_choices(table: Table) -> list[Choice]:
    """The best move, and one other if any is worth a child's attention."""
    best, *others = plans(table.game)
    others = [plan for plan in others if _worth_offering(table, plan, best)]
    if table.held:  # in mid-turn, the question is whether to go on
        others.sort(key=lambda plan: isinstance(plan.move, Score) == isinstance(best.move, Score))
    choices = [_choice(table, plan) for plan in (best, *others[:1])]
    if table.held is None and len(choices) == 2 and choices[0].aim == choices[1].aim:
        # "Score Storm, or keep Storm?" is no choice to a child, and "roll again" keeps what is advised.
        return [choice if choice.scores else Choice(ROLL, choice.aim) for choice in choices]
    return choices


def _worth_offering(table: Table, plan: Plan, best: Plan) -> bool:
    game = table.game
    have = 0 if best.aim is None or best.aim == TEAM else worth(game, best.aim)
    if isinstance(plan.move, Score) and plan.aim != TEAM:
        # A new hero is brought up only when it pays more than the one that the child is thinking of.
        familiar = plan.aim in (best.aim, table.aim) or not have
        return worth(game, plan.move.target) > (have - FAR_BEHIND if familiar else have)
    if isinstance(plan.move, Score):
        return True
    if isinstance(best.move, Score) and best.aim != TEAM and count(game.dice, best.move.target) == DICE:
        return False  # no roll can better five
    if plan.aim == TEAM or (plan.aim is None and not plan.move.kept):
        return have <= FAR_BEHIND or len(plan.move.kept) >= DICE - 1
    return plan.aim is not None and plan.aim in game.dice and count(game.dice, plan.aim) > have - FAR_BEHIND


def _choice(table: Table, plan: Plan) -> Choice:
    if isinstance(plan.move, Score):
        target = plan.move.target
        command = Command(Verb.SCORE_TEAM) if target == TEAM else Command(Verb.SCORE, (Pick(target),))
        return Choice(command, target, scores=True)
    if not plan.move.kept:
        return Choice(Command(Verb.ROLL_ALL))
    if plan.move.kept == table.held:
        return Choice(ROLL, plan.aim)
    if plan.aim is None:
        return Choice(_mixture(table.game, plan.move.kept))
    return Choice(Command(Verb.KEEP_TEAM) if plan.aim == TEAM else Command(Verb.KEEP, (Pick(plan.aim),)), plan.aim)


def _mixture(game: Game, kept: frozenset[int]) -> Command:
    keeping = tuple(face for at, face in enumerate(game.dice) if at in kept)
    throwing = tuple(face for at, face in enumerate(game.dice) if at not in kept)
    if WILD in throwing or not set(keeping) <= {*game.open_heroes(game.player), WILD}:
        return Command(Verb.REROLL, _picks(throwing))
    return Command(Verb.KEEP, _picks(tuple(face for face in keeping if face != WILD) or keeping))


def _picks(faces: Dice) -> tuple[Pick, ...]:
    return tuple(Pick(face, count) for face, count in sorted(Counter(faces).items()))
