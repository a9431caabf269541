"""Adding, changing and deleting players. What can't be done raises a Problem that a parent can act on."""

from collections.abc import Iterable
from dataclasses import replace

from voicegame.family.lineup import COLOURS, HEAD_STARTS, ROBOT_NAME, SHAPES, Lineup
from voicegame.family.looks import with_own_looks
from voicegame.family.player import Player
from voicegame.family.results import Result
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings
from voicegame.problem import Problem
from voicegame.textfile import excerpt
from voicegame.themes.naming import capitalized, checked_name

MOST_PLAYERS = 30


def check_room(roster: Roster, names: Iterable[str]) -> None:
    newcomers = [name for name in names if Player(name).named and not roster.find(name)]
    if newcomers and len(roster.named) + len(newcomers) > MOST_PLAYERS:
        raise Problem(f"the game remembers at most {MOST_PLAYERS} players. Delete one first, on the parents' page.")


def add_player(settings: Settings, player: Player) -> Settings:
    check_room(settings.roster, [player.name])
    player = replace(_checked(player), name=_free_name(settings.roster, player.name))
    return replace(settings, roster=settings.roster.with_player(with_own_looks(player, settings.roster)))


def change_player(settings: Settings, name: str, changed: Player) -> Settings:
    """`changed` takes the place of the player called `name`. With a new name, they keep their games."""
    known = _known(settings.roster, name)
    others = replace(settings.roster, players=tuple(each for each in settings.roster.players if each is not known))
    new_name = known.name if changed.name == known.name else _free_name(others, changed.name)
    changed = replace(_checked(changed), name=new_name)
    if changed.named and not known.named:
        check_room(settings.roster, [new_name])
        changed = with_own_looks(replace(changed, seat=None, lessons=changed.lessons | settings.lessons), others)
    players = tuple(changed if each is known else each for each in settings.roster.players)
    return _renamed(settings, players, known.name, new_name)


def delete_player(settings: Settings, name: str) -> Settings:
    """Their name goes from past results too; the others keep their wins."""
    known = _known(settings.roster, name)
    return _renamed(settings, tuple(each for each in settings.roster.players if each is not known), known.name, "")


def recolour(settings: Settings, seat: int, old: str, new: str) -> Settings:
    """Somebody without a name takes their games to another colour. What that colour had goes to their old one."""
    roster, swapped = settings.roster.with_player(settings.roster.player(old)), {old: new, new: old}
    players = tuple(
        replace(
            player,
            name=swapped.get(player.name, player.name),
            seat=seat if player.name == old else None if player.seat == seat else player.seat,
        )
        for player in roster.players
    )
    return replace(settings, roster=Roster(players, _results_renamed(roster, swapped)))


def renamed_in(lineup: Lineup, old: str, new: str) -> Lineup:
    """`old` may be a colour. An empty name leaves the seat to its colour."""
    if (seat := lineup.seat_of(old)) is None or old == new or (new and lineup.seat_of(new) not in (None, seat)):
        return lineup
    if not new and seat < len(lineup.seats):
        lineup = lineup.with_seat(seat, replace(lineup.seat(seat), say_like=""))
    return lineup.with_name(seat, new)


def _renamed(settings: Settings, players: tuple[Player, ...], old: str, new: str) -> Settings:
    lineup = settings.lineup and renamed_in(settings.lineup, old, new)
    return replace(settings, roster=Roster(players, _results_renamed(settings.roster, {old: new})), lineup=lineup)


def _results_renamed(roster: Roster, names: dict[str, str]) -> tuple[Result, ...]:
    return tuple(
        replace(result, standings=tuple(replace(s, name=names.get(s.name, s.name)) for s in result.standings))
        for result in roster.results
    )


def _known(roster: Roster, name: str) -> Player:
    if player := roster.find(name):
        return player
    raise Problem(f"there is no player called {excerpt(name)}. Choose one from the list.")


def _free_name(roster: Roster, given: str) -> str:
    name = capitalized(checked_name(given, "the name"))
    if name.casefold() in (*COLOURS, ROBOT_NAME.casefold()):
        raise Problem(f"{excerpt(name)} is what the game calls a colour or the robot. Add an initial to it.")
    if roster.find(name):
        raise Problem(f"there is a player called {excerpt(name)} already. Add an initial to one of them.")
    return name


def _checked(player: Player) -> Player:
    for what, choice, choices in (("colour", player.colour, COLOURS), ("shape", player.shape, SHAPES)):
        if choice is not None and choice not in choices:
            raise Problem(f"{excerpt(choice)} is not a {what} of the game's. Choose one of: {', '.join(choices)}.")
    if player.head_start not in HEAD_STARTS:
        raise Problem(f"a head start is from 0 to {HEAD_STARTS[-1]} spaces. Choose one of those.")
    return replace(player, say_like=player.say_like.strip() and checked_name(player.say_like, "the spelling to say"))
