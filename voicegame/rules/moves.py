"""The two moves, throwing and scoring, and all that follows from them."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from voicegame.rules.dice import DICE, WILD, Dice, Face
from voicegame.rules.events import Event, GameOver, Rolled, Scored, TeamScored, TiebreakRolled, Tied
from voicegame.rules.game import ROLLS, Game, TeamToken, Token
from voicegame.rules.scoring import TEAM, Target, count, legal_targets, worth


@dataclass(frozen=True)
class Throw:
    kept: frozenset[int] = frozenset()  # positions


@dataclass(frozen=True)
class Score:
    target: Target


Move = Throw | Score
Outcome = tuple[Game, tuple[Event, ...]]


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
    return _break_tie(game, faces) if game.tied else _throw(game, move.kept, faces)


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
    event: Event
    if target == TEAM:
        event = TeamScored(game.player, game.pile[0])
        game = replace(game, pile=game.pile[1:], teams=(*game.teams, TeamToken(game.player, event.points)))
    else:
        event = Scored(game.player, target, count(game.dice, target), worth(game, target))
        game = replace(game, tokens=(*game.tokens, Token(game.player, target, event.points)))
    game, ending = _pass_turn(game)
    return game, (event, *ending)


def _pass_turn(game: Game) -> Outcome:
    game = replace(game, player=(game.player + 1) % game.players, rolls=0, dice=())
    somebody_is_out = any(game.tokens_left(player) <= 0 for player in range(game.players))
    if somebody_is_out and (game.player == 0 or not game.equal_turns):
        return _decide(game, dict(enumerate(game.totals)))
    return game, ()


def _break_tie(game: Game, dice: Dice) -> Outcome:
    event = TiebreakRolled(game.player, dice)
    wilds = (*game.tiebreak_wilds, dice.count(WILD))
    game = replace(game, tiebreak_wilds=wilds)
    if len(wilds) < len(game.tied):
        return replace(game, player=game.tied[len(wilds)]), (event,)
    game, ending = _decide(game, dict(zip(game.tied, wilds, strict=True)))
    return game, (event, *ending)


def _decide(game: Game, results: dict[int, int]) -> Outcome:
    leaders = tuple(player for player, result in results.items() if result == max(results.values()))
    game = replace(game, player=leaders[0], tiebreak_wilds=())
    if len(leaders) > 1:
        return replace(game, tied=leaders), (Tied(leaders),)
    return replace(game, tied=(), winner=leaders[0]), (GameOver(game.totals, leaders[0]),)
