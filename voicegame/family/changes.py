"""Adding, changing and deleting players. What can't be done raises a Problem that a parent can act on."""

from dataclasses import replace

from voicegame.family.lineup import COLOURS, HEAD_STARTS, ROBOT_NAME, SHAPES, Lineup
from voicegame.family.looks import with_own_looks
from voicegame.family.player import Player
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings
from voicegame.problem import Problem
from voicegame.textfile import excerpt
from voicegame.themes.naming import capitalized, checked_name

MOST_PLAYERS = 30


def add_player(settings: Settings, player: Player) -> Settings:
    if len(settings.roster.named) >= MOST_PLAYERS:
        raise Problem(f"the game remembers at most {MOST_PLAYERS} players. Delete one first.")
    player = replace(_checked(player), name=_free_name(settings.roster, player.name))
    return replace(settings, roster=settings.roster.with_player(with_own_looks(player, settings.roster)))


def change_player(settings: Settings, name: str, changed: Player) -> Settings:
    """`changed` takes the place of the player called `name`. With a new name, they keep their games."""
    known = _known(settings.roster, name)
    others = replace(settings.roster, players=tuple(each for each in settings.roster.players if each is not known))
    new_name = known.name if changed.name == known.name else _free_name(others, changed.name)
    changed = replace(_checked(changed), name=new_name)
    players = tuple(changed if each is known else each for each in settings.roster.players)
    return _renamed(settings, players, known.name, new_name)


def delete_player(settings: Settings, name: str) -> Settings:
    """Their name goes from past results too; the others keep their wins."""
    known = _known(settings.roster, name)
    return _renamed(settings, tuple(each for each in settings.roster.players if each is not known), known.name, "")


def renamed_in(lineup: Lineup, old: str, new: str) -> Lineup:
    """An empty name leaves the seat to its colour."""
    for seat, name in enumerate(lineup.names):
        if name.casefold() == old.casefold():
            names = [*lineup.names[:seat], new, *lineup.names[seat + 1 :]]
            while names and not names[-1]:
                names.pop()
            if not new and seat < len(lineup.seats):
                lineup = lineup.with_seat(seat, replace(lineup.seat(seat), say_like=""))
            return replace(lineup, names=tuple(names))
    return lineup


def _renamed(settings: Settings, players: tuple[Player, ...], old: str, new: str) -> Settings:
    results = tuple(
        replace(result, standings=tuple(replace(s, name=new) if s.name == old else s for s in result.standings))
        for result in settings.roster.results
    )
    lineup = settings.lineup and renamed_in(settings.lineup, old, new)
    return replace(settings, roster=Roster(players, results), lineup=lineup)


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
