"""Gives the players of a game their colours and shapes."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.family.lineup import COLOURS, SHAPES, Lineup, Seat
from voicegame.family.looks import with_own_looks
from voicegame.family.player import Player
from voicegame.family.roster import Roster


def seated(lineup: Lineup, roster: Roster) -> Lineup:
    """Everybody gets what they have chosen. Where two have chosen the same, the earlier seat has it."""
    known = [roster.player(lineup.name(seat)) if lineup.is_named(seat) else None for seat in range(lineup.players)]
    present = [lineup.colour(seat) for seat in range(lineup.players)]
    nameless = {player.seat: player for player in roster.players if not player.named}
    wishes = [_colour_wished(player) if player else None for player in known]
    own = [_colour_wished(nameless[seat]) if seat in nameless else None for seat in range(lineup.people)]
    colours = _shared_out(lineup.players, wishes, own, present, stock=COLOURS)
    people = [player or roster.player(colours[seat].capitalize()) for seat, player in enumerate(known[: lineup.people])]
    players = [*people, *[Player("")] * lineup.robot]
    usual_shapes = [lineup.shape(seat) for seat in range(lineup.players)]
    shapes = _shared_out(lineup.players, [player.shape for player in players], usual_shapes, stock=SHAPES)
    seats = tuple(
        Seat(colour, shape, player.say_like) for colour, shape, player in zip(colours, shapes, players, strict=True)
    )
    plain = replace(lineup, seats=())
    return plain if seats == tuple(map(plain.seat, range(lineup.players))) else replace(lineup, seats=seats)


def with_everybody(roster: Roster, lineup: Lineup | None) -> Roster:
    """Whoever has played under a name is remembered, however the name was given."""
    for seat, name in enumerate(lineup.names if lineup else ()):
        if lineup and name and not roster.find(name):
            newcomer = Player(name)
            roster = roster.with_player(
                with_own_looks(newcomer, roster, lineup.seat(seat)) if newcomer.named else newcomer
            )
    return roster


def _colour_wished(player: Player) -> str | None:
    return player.colour if player.named else player.name.casefold()


def _shared_out(seats: int, *wishes: Sequence[str | None], stock: Sequence[str]) -> list[str]:
    """Each list of wishes is met before the next."""
    given: dict[int, str] = {}
    for choices in (*wishes, *([each] * seats for each in stock)):
        for seat, choice in enumerate(choices):
            if choice and seat not in given and choice not in given.values():
                given[seat] = choice
    return [given[seat] for seat in range(seats)]
