"""The unfinished games, each with what it takes to draw its board."""

from typing import Any

from voicegame.table.match import Match
from voicegame.views.parents.desk import Household
from voicegame.views.parents.pictures import Pictures


def described_games(household: Household, pictures: Pictures) -> list[dict[str, Any]]:
    """The game on the board comes first, and has no id."""
    now = [_described(household.match, pictures)] if household.match else []
    old = [{"id": game.id, "played": game.played, **_described(game.match, pictures)} for game in household.old_games]
    return now + old


def _described(match: Match, pictures: Pictures) -> dict[str, Any]:
    game, lineup = match.table.game, match.lineup
    players = [
        {
            "name": lineup.name(seat),
            "colour": lineup.colour(seat),
            "shape": lineup.shape(seat),
            "robot": lineup.is_robot(seat),
            "total": total,
        }
        for seat, total in enumerate(game.totals)
    ]
    tokens = [{"player": token.player, "hero": token.hero, "space": token.space} for token in game.tokens]
    return {"heroes": pictures.described(match.theme), "players": players, "tokens": tokens, "turn": game.player}
