"""Each remembered player has a colour and a shape from the start, so that a child who can't read finds their face."""

from dataclasses import replace

from voicegame.family.lineup import COLOURS, SHAPES, Seat
from voicegame.family.player import Player
from voicegame.family.roster import Roster


def with_own_looks(player: Player, roster: Roster, seat: Seat | None = None) -> Player:
    """Where they have not chosen, what the fewest others have; of those, what their seat has."""
    others = [other for other in roster.named if other.name != player.name]
    colours = (seat.colour, *COLOURS) if seat else COLOURS
    colour = player.colour or min(colours, key=[other.colour for other in others].count)

    def sharers(shape: str) -> tuple[int, int]:
        alike = [other.colour for other in others if other.shape == shape]
        return alike.count(colour), len(alike)

    usual = seat.shape if seat else SHAPES[COLOURS.index(colour)]
    return replace(player, colour=colour, shape=player.shape or min((usual, *SHAPES), key=sharers))
