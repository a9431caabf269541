"""Scores that a family with real dice tells, with or without the rolls. Their word is taken."""

from voicegame.rules.dice import Face
from voicegame.rules.ending import Outcome
from voicegame.rules.game import Game
from voicegame.rules.moves import Forbidden, Reason, place_token, require_teams, take_team_token
from voicegame.rules.scoring import slide


def told_score(game: Game, hero: Face, reached: int) -> Outcome:
    _require_a_turn(game)
    if hero not in game.open_heroes(game.player):
        raise Forbidden(Reason.ALREADY_SCORED, hero)
    if reached and not slide(game.free_spaces(hero), reached):
        raise Forbidden(Reason.NO_FREE_SPACE, hero)
    return place_token(game, hero, reached)


def told_team(game: Game, points: int | None) -> Outcome:
    """With `points`, the token is one of the family's own."""
    _require_a_turn(game)
    if points is None or game.players == 1:
        require_teams(game)
    return take_team_token(game, game.pile[0] if points is None else points)


def _require_a_turn(game: Game) -> None:
    if game.over or game.tied:
        raise Forbidden(Reason.GAME_OVER if game.over else Reason.NOT_ROLLED)
