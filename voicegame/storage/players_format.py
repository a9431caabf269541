"""The roster as JSON, and back. docs/saves.md describes the format."""

import json
from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from voicegame.family.album import STICKERS, filled_from_records
from voicegame.family.lineup import COLOURS, HEAD_STARTS, SHAPES
from voicegame.family.player import Help, Player
from voicegame.family.results import Result, Standing
from voicegame.family.roster import Roster
from voicegame.problem import Problem
from voicegame.rules.game import MAX_PLAYERS
from voicegame.storage.save_format import Damaged, Json, TooNew
from voicegame.themes.naming import checked_name

VERSION = 2  # version 1 has no albums, no counting and no games together
_COUNTS = range(1_000_000)


def dumps(roster: Roster) -> str:
    content = asdict(roster, dict_factory=lambda fields: {key: value for key, value in fields if key != "learned"})
    return json.dumps({"version": VERSION, **content}, default=sorted, ensure_ascii=False, indent=1) + "\n"


def loads(content: bytes) -> Roster:
    try:
        whole = json.loads(content)
        if whole["version"] > VERSION:
            raise TooNew
        roster = Roster(results=tuple(map(_result, whole["results"])))
        for player in map(_player, whole["players"]):
            roster = roster.with_player(player)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError, Problem) as error:
        raise Damaged from error
    return filled_from_records(roster) if whole["version"] == 1 else roster


def _player(saved: Json) -> Player:
    return Player(
        name=checked_name(saved["name"], "a name"),
        say_like=_name_or_empty(saved["say_like"]),
        colour=_among(saved["colour"], (None, *COLOURS)),
        shape=_among(saved["shape"], (None, *SHAPES)),
        seat=_among(saved.get("seat"), (None, *range(MAX_PLAYERS))),  # it may be left out
        keeps_voice=_among(saved.get("keeps_voice", False), (True, False)),
        lessons=frozenset(checked_name(lesson, "a lesson") for lesson in saved["lessons"]),
        less_talking=_among(saved["less_talking"], (None, True, False)),
        help=Help(saved["help"]),
        head_start=_count(saved["head_start"], HEAD_STARTS),
        games=_count(saved["games"]),
        wins=_count(saved["wins"]),
        yahtzees=_count(saved["yahtzees"]),
        best=_best(saved["best"]),
        best_solo=_best(saved["best_solo"]),
        stickers=frozenset(_among(sticker, STICKERS) for sticker in saved.get("stickers", ())),
        counts=tuple(map(bool, saved.get("counts", ()))),
        sums=tuple(map(bool, saved.get("sums", ()))),
    )


def _result(saved: Json) -> Result:
    standings = tuple(
        Standing(_name_or_empty(s["name"]), _count(s["total"]), _count(s["yahtzees"]), _best(s["best_before"]))
        for s in saved["standings"]
    )
    seats, won = range(len(standings)), _among(saved.get("won"), (None, True, False))
    return Result(
        standings, _count(saved["winner"], seats) if won is None else None, _count(saved["starter"], seats), won
    )


def _name_or_empty(value: str) -> str:
    return "" if value == "" else checked_name(value, "a name")


def _among(value: Any, allowed: Collection[Any]) -> Any:
    if value not in allowed:
        raise Damaged
    return value


def _count(value: Any, allowed: range = _COUNTS) -> int:
    if not isinstance(value, int) or value not in allowed:
        raise Damaged
    return value


def _best(value: Any) -> int | None:
    return None if value is None else _count(value)
