"""A match as JSON, and back. docs/saves.md describes the format."""

import hashlib
import json
from dataclasses import asdict
from typing import Any

from voicegame.family.lineup import Lineup, Seat
from voicegame.rules.chance import Chance
from voicegame.rules.game import Game, TeamToken, Token
from voicegame.table.match import Cup, Match, Table
from voicegame.themes.looks import with_usual_looks
from voicegame.themes.theme import Hero, Theme

VERSION = 2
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
        "people": lineup.people,
        "robot": lineup.robot,
        "names": lineup.names,
        "seats": [asdict(seat) for seat in lineup.seats],
        "seed": chance.seed,
        "loaded_dice": chance.loaded,
        "table": _table_json(match.table),
        "history": [_table_json(table) for table in match.history],
    }
    return json.dumps({"version": VERSION, "checksum": _checksum(saved), "game": saved}) + "\n"


def loads(content: bytes) -> Match:
    try:
        whole = json.loads(content)
        if whole["version"] > VERSION:
            raise TooNew
        if whole["version"] not in (1, VERSION) or whole["checksum"] != _checksum(whole["game"]):
            raise Damaged
        return _match(_from_version_1(whole["game"]) if whole["version"] == 1 else whole["game"])
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise Damaged from error


def _from_version_1(saved: Json) -> Json:
    """It knew no house rule but equal turns, no real dice, and no looks."""
    added: Json = {"joining": [], "yahtzees": [], "cup": None}
    added_rules = {"starter": 0, "head_starts": [], "short": False, "last_round": False, "left": []}
    table, *history = ({**each, **added, **added_rules} for each in (saved["table"], *saved["history"]))
    heroes = [{**hero, "looks": []} for hero in saved["heroes"]]
    return {**saved, "heroes": heroes, "seats": [], "table": table, "history": history}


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
        "equal_turns": game.equal_turns,
        "player": game.player,
        "rolls": game.rolls,
        "dice": game.dice,
        "tokens": [(token.player, token.hero, token.space) for token in game.tokens],
        "teams": [(team.player, team.points) for team in game.teams],
        "tied": game.tied,
        "tiebreak_wilds": game.tiebreak_wilds,
        "winner": game.winner,
        "held": None if table.held is None else sorted(table.held),
        "aim": table.aim,
        "last_dice": table.last_dice,
        "joining": sorted(table.joining),
        "yahtzees": table.yahtzees,
        "cup": table.cup and asdict(table.cup),
        "starter": game.starter,
        "head_starts": game.head_starts,
        "short": game.short,
        "last_round": game.last_round,
        "left": sorted(game.left),
    }


def _match(saved: Json) -> Match:
    heroes = (
        Hero(hero["name"], hero["plural"], tuple(hero["nicknames"]), hero["picture"], tuple(hero["looks"]))
        for hero in saved["heroes"]
    )
    theme = with_usual_looks(Theme(tuple(heroes), tuple(saved["team_tokens"])))
    lineup = Lineup(
        saved["people"], saved["robot"], tuple(saved["names"]), tuple(Seat(**seat) for seat in saved["seats"])
    )
    chance = Chance(saved["seed"], tuple(saved["loaded_dice"]))
    table, *history = (_table(each, lineup, chance) for each in (saved["table"], *saved["history"]))
    return Match(theme, lineup, table, tuple(history))


def _table(saved: Json, lineup: Lineup, chance: Chance) -> Table:
    game = Game(
        players=lineup.players,
        pile=tuple(saved["pile"]),
        equal_turns=saved["equal_turns"],
        player=saved["player"],
        rolls=saved["rolls"],
        dice=tuple(saved["dice"]),
        tokens=tuple(Token(*token) for token in saved["tokens"]),
        teams=tuple(TeamToken(*team) for team in saved["teams"]),
        tied=tuple(saved["tied"]),
        tiebreak_wilds=tuple(saved["tiebreak_wilds"]),
        winner=saved["winner"],
        starter=saved["starter"],
        head_starts=tuple(saved["head_starts"]),
        short=saved["short"],
        last_round=saved["last_round"],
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
        cup=cup and Cup(cup["filled"], tuple(cup["called"]), tuple(cup["last_call"]), cup["quick"]),
    )
