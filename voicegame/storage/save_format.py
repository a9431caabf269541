"""A match as JSON, and back. docs/saves.md describes the format."""

import hashlib
import json
from dataclasses import asdict, astuple
from itertools import pairwise
from typing import Any

from voicegame.family.lineup import Lineup, Seat
from voicegame.family.wishes import Wish, Wished
from voicegame.rules.chance import Chance
from voicegame.rules.game import Game, Latecomer, TeamToken, Token
from voicegame.rules.house_rules import RULES, HouseRules
from voicegame.table.match import Cup, Match, Table, UndoPoint
from voicegame.themes.looks import with_usual_looks
from voicegame.themes.theme import Hero, Theme, Villain

VERSION = 3
Json = dict[str, Any]


class Damaged(Exception):
    pass


class TooNew(Exception):
    pass


def dumps(match: Match) -> str:
    chance, lineup = match.table.chance, match.lineup
    saved = {
        "heroes": [_hero_json(hero) for hero in match.theme.heroes],
        "team_tokens": match.theme.team_tokens,
        "villain": astuple(match.theme.villain),
        "people": lineup.people,
        "robot": lineup.robot,
        "names": lineup.names,
        "seats": [asdict(seat) for seat in lineup.seats],
        "seed": chance.seed,
        "loaded_dice": chance.loaded,
        "table": _table_json(match.table),
        "history": [
            {**_table_json(point.table), "moved": point.moved, "wishes": list(map(astuple, point.wishes))}
            for point in match.history
        ],
    }
    return json.dumps({"version": VERSION, "checksum": _checksum(saved), "game": saved}) + "\n"


def loads(content: bytes) -> Match:
    try:
        whole = json.loads(content)
        if whole["version"] > VERSION:
            raise TooNew
        if whole["version"] not in range(1, VERSION + 1) or whole["checksum"] != _checksum(whole["game"]):
            raise Damaged
        saved = whole["game"]
        for migrate in (_from_version_1, _from_version_2)[whole["version"] - 1 :]:
            saved = migrate(saved)
        return _match(saved)
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise Damaged from error


def _from_version_1(saved: Json) -> Json:
    """It knew no house rule but equal turns, no real dice, and no looks."""
    added: Json = {"joining": [], "yahtzees": [], "cup": None}
    added_rules = {"starter": 0, "head_starts": [], "short": False, "last_round": False, "left": []}
    table, *history = ({**each, **added, **added_rules} for each in (saved["table"], *saved["history"]))
    heroes = [{**hero, "looks": []} for hero in saved["heroes"]]
    return {**saved, "heroes": heroes, "seats": [], "table": table, "history": history}


def _from_version_2(saved: Json) -> Json:
    """It kept a table for each undo, and no word of what had been changed for later games."""

    def with_rules(table: Json) -> Json:
        rules = {"equal_turns": table["equal_turns"], "short_game": table["short"], "real_dice": table["cup"]}
        players = saved["people"] + saved["robot"]
        return {**table, "players": players, "rules": [rule for rule, on in rules.items() if on]}

    def undo_point(before: Json, after: Json) -> Json:
        starts = [(table["head_starts"] or [0] * saved["people"])[: saved["people"]] for table in (before, after)]
        wishes = [(Wished.HEAD_START, old, at) for at, (old, new) in enumerate(zip(*starts, strict=True)) if old != new]
        short = [(Wished.RULE, before["short"], "short_game")] * (before["short"] != after["short"])
        moved = all(before[key] == after[key] for key in ("starter", "head_starts", "short", "last_round", "left"))
        return {**with_rules(before), "moved": moved, "wishes": [*wishes, *short]}

    history = [undo_point(*pair) for pair in pairwise((*saved["history"], saved["table"]))]
    seats = [{key: value for key, value in seat.items() if key != "head_start"} for seat in saved["seats"]]
    return {**saved, "seats": seats, "table": with_rules(saved["table"]), "history": history}


def _checksum(saved: Json) -> str:
    """One changed digit would still be a game, only not theirs."""
    return hashlib.sha256(json.dumps(saved, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _hero_json(hero: Hero) -> Json:
    return {
        "name": hero.name,
        "plural": hero.plural,
        "nicknames": hero.nicknames,
        "picture": hero.picture,
        "looks": hero.looks,
    }


def _table_json(table: Table) -> Json:
    game = table.game
    return {
        "position": table.chance.position,
        "pile": game.pile,
        "players": game.players,
        "rules": [rule for rule in RULES if game.rules[rule]],
        "player": game.player,
        "rolls": game.rolls,
        "dice": game.dice,
        "tokens": [(token.player, token.hero, token.space) for token in game.tokens],
        "teams": [(team.player, team.points) for team in game.teams],
        "tied": game.tied,
        "tiebreak_wilds": game.tiebreak_wilds,
        "winner": game.winner,
        "won": game.won,
        "latecomers": list(map(astuple, game.latecomers)),
        "stickers": table.stickers,
        "held": None if table.held is None else sorted(table.held),
        "aim": table.aim,
        "last_dice": table.last_dice,
        "joining": sorted(table.joining),
        "yahtzees": table.yahtzees,
        "cup": table.cup and asdict(table.cup),
        "starter": game.starter,
        "head_starts": game.head_starts,
        "last_round": game.last_round_called,
        "left": sorted(game.left),
    }


def _match(saved: Json) -> Match:
    heroes = (
        Hero(hero["name"], hero["plural"], tuple(hero["nicknames"]), hero["picture"], tuple(hero["looks"]))
        for hero in saved["heroes"]
    )
    theme = with_usual_looks(Theme(tuple(heroes), tuple(saved["team_tokens"]), Villain(*saved.get("villain", ()))))
    lineup = Lineup(
        saved["people"], saved["robot"], tuple(saved["names"]), tuple(Seat(**seat) for seat in saved["seats"])
    )
    chance = Chance(saved["seed"], tuple(saved["loaded_dice"]))
    history = tuple(_undo_point(each, chance) for each in saved["history"])
    return Match(theme, lineup, _table(saved["table"], chance), history)


def _undo_point(saved: Json, chance: Chance) -> UndoPoint:
    wishes = tuple(Wish(Wished(what), value, about) for what, value, about in saved["wishes"])
    return UndoPoint(_table(saved, chance), saved["moved"], wishes)


def _table(saved: Json, chance: Chance) -> Table:
    game = Game(
        players=saved["players"],
        pile=tuple(saved["pile"]),
        rules=HouseRules() | dict.fromkeys(saved["rules"], True),
        player=saved["player"],
        rolls=saved["rolls"],
        dice=tuple(saved["dice"]),
        tokens=tuple(Token(*token) for token in saved["tokens"]),
        teams=tuple(TeamToken(*team) for team in saved["teams"]),
        tied=tuple(saved["tied"]),
        tiebreak_wilds=tuple(saved["tiebreak_wilds"]),
        winner=saved["winner"],
        won=saved.get("won"),
        latecomers=tuple(Latecomer(*late) for late in saved.get("latecomers", ())),
        starter=saved["starter"],
        head_starts=tuple(saved["head_starts"]),
        last_round_called=saved["last_round"],
        left=frozenset(saved["left"]),
    )
    cup = saved["cup"]
    return Table(
        game=game,
        chance=Chance(chance.seed, chance.loaded, saved["position"]),
        held=None if saved["held"] is None else frozenset(saved["held"]),
        aim=saved["aim"],
        last_dice=tuple(saved["last_dice"]),
        joining=frozenset(saved["joining"]),
        yahtzees=tuple(saved["yahtzees"]),
        stickers=tuple((seat, sticker) for seat, sticker in saved.get("stickers", ())),
        cup=cup and Cup(cup["filled"], tuple(cup["called"]), tuple(cup["last_call"]), cup["quick"]),
    )
