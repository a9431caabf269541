"""The players as the page shows them, and the form that changes one."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from voicegame.family.changes import add_player
from voicegame.family.counting import is_ready_to_add
from voicegame.family.lineup import COLOURS, HEAD_STARTS, SHAPES
from voicegame.family.player import Help, Player
from voicegame.family.roster import Roster
from voicegame.family.summaries import latest_games
from voicegame.language.sayable import can_say
from voicegame.problem import Problem
from voicegame.rules.game import MAX_PLAYERS
from voicegame.themes.naming import checked_name
from voicegame.views.parents.desk import Desk, Household
from voicegame.views.parents.forms import Form, mistakes_in

GAMES_SHOWN = 10
PLAYER_CHOICES = {"colours": COLOURS, "shapes": SHAPES, "head_starts": list(HEAD_STARTS)}
_CHOICES: dict[str, Collection[object]] = {
    "colour": COLOURS,
    "shape": SHAPES,
    "less_talking": (None, False, True),
    "help": tuple(Help),
    "head_start": HEAD_STARTS,
    "keeps_voice": (False, True),
}


def described_players(roster: Roster) -> list[dict[str, Any]]:
    """Those with names come first. The others are seats that have been played under their colour."""
    return [_described(player, roster) for player in sorted(roster.players, key=lambda player: not player.named)]


def described_seats(household: Household) -> list[dict[str, Any]]:
    """The people's seats in the game on the board."""
    lineup = household.lineup
    return (
        [
            {
                "colour": lineup.colour(seat),
                "shape": lineup.shape(seat),
                "name": lineup.is_named(seat) and lineup.name(seat),
            }
            for seat in range(lineup.people)
        ]
        if lineup
        else []
    )


class Players:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def add(self, form: Form) -> None:
        with mistakes_in("new-name"):
            self._desk.change_settings(lambda settings: add_player(settings, Player(form.text("name"))))

    def change(self, form: Form) -> None:
        with mistakes_in("player-name"):
            self._desk.change_player(form.text("name"), lambda known: _changed(known, form))

    def delete(self, form: Form) -> None:
        self._desk.delete_player(form.text("name"))

    def seat(self, form: Form) -> None:
        self._desk.seat_player(form.choice("seat", range(MAX_PLAYERS)), form.text("name"))

    def say(self, form: Form) -> None:
        with mistakes_in("player-say-like"):
            self._desk.say(_sayable(form.text("name")))


def _changed(known: Player, form: Form) -> Player:
    """Only in the fields that were sent, so that a form which has long been open undoes no other change."""
    changes: dict[str, Any] = {field: form.choice(field, among) for field, among in _CHOICES.items() if form.has(field)}
    if form.has("new_name"):
        changes["name"] = form.text("new_name")
    if form.has("say_like"):
        with mistakes_in("player-say-like"):
            changes["say_like"] = form.text("say_like") and _sayable(form.text("say_like"))
    if form.has("teach_again") and form.choice("teach_again", (False, True)):
        changes["lessons"] = frozenset()
    return replace(known, **changes)


def _sayable(text: str) -> str:
    if not can_say(spelling := checked_name(text, "the spelling")):
        raise Problem("The voice can't say that. Spell it here as it sounds, in English letters.")
    return spelling


def _described(player: Player, roster: Roster) -> dict[str, Any]:
    colour = (player.colour or COLOURS[0]) if player.named else player.name.casefold()
    practice = player.learned.practice
    return {
        **vars(player),
        "lessons": len(player.lessons),
        "stickers": len(player.stickers),
        "adds": is_ready_to_add(player),
        "learned": {"examples": len(player.learned.examples), "practice": practice and vars(practice)},
        "named": player.named,
        "token": {"colour": colour, "shape": player.shape or SHAPES[COLOURS.index(colour)]},
        "sayable": can_say(player.say_like or player.name),
        "latest": [vars(game) for game in latest_games(roster, player.name)[:GAMES_SHOWN]],
    }
