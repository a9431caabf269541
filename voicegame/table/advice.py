"""Advice, as choices that a player can say. It is plain advice, except for the solver's choice."""

from collections import Counter
from dataclasses import dataclass, replace

from voicegame.commands.command import Command, Pick, Verb
from voicegame.rules.dice import DICE, WILD, Dice, Face
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.moves import Move, Score, Throw
from voicegame.rules.scoring import TEAM, Target, count, paying_targets, worth
from voicegame.strategy.plain import PLENTY, can_grow, plain_move, ranked_keeps, ranked_scores
from voicegame.strategy.plans import dice_for, plans
from voicegame.table.match import Table

ROLL = Command(Verb.ROLL)
FAIR = 3  # so many spaces, or dice, are worth a mention beside something better


@dataclass(frozen=True)
class Choice:
    command: Command
    move: Move
    aim: Target | None = None  # None: all new dice, only the wilds, or a mixture

    @property
    def scores(self) -> bool:
        return isinstance(self.move, Score)


def best_choice(table: Table) -> Choice:
    return offered_choices(table)[0]


def solvers_choice(table: Table) -> Choice:
    best = plans(table.game)[0]
    return _choice(table, best.move, best.aim)


def score_choices(table: Table) -> list[Choice]:
    """Every legal score, best first."""
    return [_choice(table, Score(target), target) for target in ranked_scores(table.game, _aim(table))]


def keep_choices(table: Table) -> list[Choice]:
    """Every hero on the dice that can be kept, best first, and then the wilds alone."""
    unheld, dice = replace(table, held=None), table.game.dice
    keeps = [(dice_for(dice, hero), hero) for hero in (*ranked_keeps(table.game, _aim(table)), WILD)]
    return [_choice(unheld, Throw(kept), None if aim == WILD else aim) for kept, aim in keeps if 0 < len(kept) < DICE]


def offered_choices(table: Table) -> list[Choice]:
    """The best move, and one other if any is worth a child's attention."""
    best = _choice(table, *plain_move(table.game, _aim(table)))
    if len(equals := _equals(table, best)) > 1:  # the question is who, and not whether to go on
        return equals[:2]
    other = _beside_a_score(table, best) if best.scores else _beside_a_throw(table, best)
    if other and other.scores and not best.scores and best.command != ROLL and other.aim == best.aim:
        # "Score Storm, or keep Storm?" is no choice to a child. With nothing held, "roll again" keeps what is advised.
        best = replace(best, command=ROLL)
    return [best, other] if other else [best]


def wild_joins(table: Table) -> tuple[Face, ...]:
    """The heroes on the dice whom the wilds do most for. There are none when the advice is for no such hero."""
    game, best = table.game, best_choice(table).aim
    if WILD not in game.dice or best is None or best not in game.dice:
        return ()
    return (best,) if best == _aim(table) and game.rolls < ROLLS else _level_with(game, best)


def _aim(table: Table) -> Target | None:
    """Whom the player is going for: the hero whom they named, or the only one that they are holding."""
    held = {table.game.dice[at] for at in table.held or ()} - {WILD}
    return held.pop() if table.aim is None and len(held) == 1 else table.aim


def _level_with(game: Game, hero: Face) -> tuple[Face, ...]:
    level = count(game.dice, hero), worth(game, hero)
    return tuple(each for each in game.open_heroes(game.player) if (count(game.dice, each), worth(game, each)) == level)


def _equals(table: Table, best: Choice) -> list[Choice]:
    """Three wilds make four of either of two heroes. Keeping one gives up nothing, and tries for five."""
    game = table.game
    if not best.scores or best.aim not in game.dice or best.aim == _aim(table) or best.aim is None:
        return []
    level = [hero for hero in _level_with(game, best.aim) if can_grow(game, hero) and worth(game, hero) >= PLENTY]
    return [choice for choice in keep_choices(table) if choice.aim in level]


def _beside_a_score(table: Table, best: Choice) -> Choice | None:
    game, others = table.game, [choice for choice in score_choices(table) if choice.aim != best.aim]
    assert best.aim is not None
    if best.aim == TEAM:
        heroes = others if game.rolls == ROLLS else keep_choices(table)
        good = [hero for hero in heroes if hero.aim in game.dice and _worth(game, hero) >= FAIR]
        return good[0] if good and (len(good) == 1 or good[0].aim == _aim(table)) else None
    if worth(game, best.aim) < PLENTY and TEAM in paying_targets(game):
        return _choice(table, Score(TEAM), TEAM)
    if can_grow(game, best.aim):
        return _rolling_on(table, best.aim)
    points = worth(game, best.aim)
    close = points - 1 if points == PLENTY else points
    close_ones = (other for other in others if (points < DICE if other.aim == TEAM else _worth(game, other) >= close))
    return next(close_ones, None)


def _rolling_on(table: Table, hero: Face) -> Choice:
    choice = _choice(table, Throw(kept := dice_for(table.game.dice, hero)), hero)
    if table.held in (None, kept):
        return replace(choice, command=ROLL)
    return replace(choice, command=_rerolling(table.game, kept))


def _beside_a_throw(table: Table, best: Choice) -> Choice | None:
    game = table.game
    assert isinstance(best.move, Throw)
    if table.aim == TEAM and game.has_teams and len(team := dice_for(game.dice, TEAM)) == DICE - 1:
        return Choice(Command(Verb.KEEP_TEAM), Throw(team), TEAM)
    if best.aim is None:
        return next((choice for choice in score_choices(table) if _worth(game, choice) >= FAIR), None)
    rival = next((choice for choice in keep_choices(table) if choice.aim not in (None, best.aim)), None)
    behind = count(game.dice, best.aim) - count(game.dice, rival.aim) if rival and rival.aim is not None else DICE
    score = _choice(table, Score(best.aim), best.aim) if worth(game, best.aim) else None
    if best.command == ROLL:  # in mid-turn the question is whether to go on, unless another hero has got ahead
        return rival if behind < 0 or not score else score
    if table.held is None and behind > 1 and worth(game, best.aim) >= (FAIR if rival else FAIR - 1):
        return score
    return rival


def _worth(game: Game, choice: Choice) -> int:
    return 0 if choice.aim is None or choice.aim == TEAM else worth(game, choice.aim)


def _choice(table: Table, move: Move, aim: Target | None) -> Choice:
    if isinstance(move, Score):
        command = Command(Verb.SCORE_TEAM) if move.target == TEAM else Command(Verb.SCORE, (Pick(move.target),))
        return Choice(command, move, move.target)
    aim = aim if aim == TEAM or aim in table.game.dice else None  # a child who hears "keep Hulk" looks for him
    if not move.kept:
        return Choice(Command(Verb.ROLL_ALL), move)
    if move.kept == table.held:
        return Choice(ROLL, move, aim)
    if aim is None:
        return Choice(_mixture(table.game, move.kept), move)
    return Choice(Command(Verb.KEEP_TEAM) if aim == TEAM else Command(Verb.KEEP, (Pick(aim),)), move, aim)


def _mixture(game: Game, kept: frozenset[int]) -> Command:
    keeping = tuple(face for at, face in enumerate(game.dice) if at in kept)
    if keeping.count(WILD) < game.dice.count(WILD) or not set(keeping) <= {*game.open_heroes(game.player), WILD}:
        return _rerolling(game, kept)
    return Command(Verb.KEEP, _picks(tuple(face for face in keeping if face != WILD) or keeping))


def _rerolling(game: Game, kept: frozenset[int]) -> Command:
    return Command(Verb.REROLL, _picks(tuple(face for at, face in enumerate(game.dice) if at not in kept)))


def _picks(faces: Dice) -> tuple[Pick, ...]:
    return tuple(Pick(face, count) for face, count in sorted(Counter(faces).items()))
