"""The two moves, throwing and scoring, and all that follows from them."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from voicegame.rules.dice import DICE, Dice, Face
from voicegame.rules.ending import Outcome, break_tie, end_together, pass_turn
from voicegame.rules.events import Rolled, Scored, TeamScored
from voicegame.rules.game import ROLLS, Game, TeamToken, Token
from voicegame.rules.scoring import TEAM, Target, count, legal_targets, slide
from voicegame.rules.villain import steps_left, stride


@dataclass(frozen=True)
class Throw:
    kept: frozenset[int] = frozenset()  # positions


@dataclass(frozen=True)
class Score:
    target: Target


Move = Throw | Score


class Reason(Enum):
    GAME_OVER = auto()
    NOT_ROLLED = auto()
    NO_ROLLS_LEFT = auto()
    NOTHING_TO_THROW = auto()
    ALREADY_SCORED = auto()
    NO_SUCH_DIE = auto()
    TOO_FEW_DICE = auto()
    NO_FREE_SPACE = auto()
    NOT_A_TEAM = auto()
    NO_TEAMS_ALONE = auto()
    NO_TEAM_TOKENS = auto()


class Forbidden(Exception):
    def __init__(self, reason: Reason, face: Face | None = None) -> None:
        super().__init__(reason.name)
        self.reason, self.face = reason, face


def play(game: Game, move: Move, faces: Dice = ()) -> Outcome:
    """Make a move, or raise Forbidden. A throw is told the faces that its dice came up with."""
    require_legal(game, move)
    if isinstance(move, Score):
        return _score(game, move.target)
    assert len(faces) + len(move.kept) == DICE
    return break_tie(game, faces) if game.tied else _throw(game, move.kept, faces)


def require_legal(game: Game, move: Move) -> None:
    if game.over:
        raise Forbidden(Reason.GAME_OVER)
    if game.rolls == 0 and move != Throw():
        raise Forbidden(Reason.NOT_ROLLED)
    if isinstance(move, Throw):
        if game.rolls == ROLLS:
            raise Forbidden(Reason.NO_ROLLS_LEFT)
        if len(move.kept) == DICE:
            raise Forbidden(Reason.NOTHING_TO_THROW)
    elif move.target not in legal_targets(game):
        if move.target == TEAM:
            require_teams(game)
            raise Forbidden(Reason.NOT_A_TEAM)
        require_open(game, move.target)
        raise Forbidden(Reason.NO_FREE_SPACE, move.target)


def require_teams(game: Game) -> None:
    if not game.has_teams:
        raise Forbidden(Reason.NO_TEAMS_ALONE if game.players == 1 else Reason.NO_TEAM_TOKENS)


def require_open(game: Game, hero: Face) -> None:
    """A hero is worth keeping or scoring only if the player still needs it and some die counts for it."""
    if hero not in game.open_heroes(game.player):
        raise Forbidden(Reason.ALREADY_SCORED, hero)
    if not count(game.dice, hero):
        raise Forbidden(Reason.NO_SUCH_DIE, hero)


def _throw(game: Game, kept: frozenset[int], faces: Dice) -> Outcome:
    fresh = iter(faces)
    dice: Dice = tuple(game.dice[position] if position in kept else next(fresh) for position in range(DICE))
    game = replace(game, dice=dice, rolls=game.rolls + 1)
    rolled = Rolled(game.player, game.rolls, dice, kept)
    if game.rolls == ROLLS and len(targets := legal_targets(game)) == 1:
        game, events = _score(game, targets[0])
        return game, (rolled, *events)
    return game, (rolled,)


def _score(game: Game, target: Target) -> Outcome:
    return (
        take_team_token(game, game.pile[0]) if target == TEAM else place_token(game, target, count(game.dice, target))
    )


def place_token(game: Game, hero: Face, reached: int) -> Outcome:
    event = Scored(game.player, hero, reached, slide(game.free_spaces(hero), reached))
    placed = replace(game, tokens=(*game.tokens, Token(game.player, hero, event.points)))
    if game.rules.together and stride(event.points) >= steps_left(game):
        game, ending = end_together(placed, won=False)
    else:
        game, ending = pass_turn(placed, first_out=placed.somebody_is_out and not game.somebody_is_out)
    return game, (event, *ending)


def take_team_token(game: Game, points: int) -> Outcome:
    event, at = TeamScored(game.player, points), game.pile.index(points) if points in game.pile else 0
    pile, teams = game.pile[:at] + game.pile[at + 1 :], (*game.teams, TeamToken(game.player, points))
    game, ending = pass_turn(replace(game, pile=pile, teams=teams))
    return game, (event, *ending)
