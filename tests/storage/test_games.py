import itertools
import time

import pytest

from rigs.running import FIVE_HULKS, only, type_game
from tests.storage.homes import games_in, opened, play

ONE_TURN = (["roll", "score hulk"], "--players", "2", "--dice", FIVE_HULKS)
RESUMED = {"event": "resumed", "tokens": [[1, "hulk", 5]], "teams": []}


@pytest.mark.parametrize(
    "start",
    [
        (["go back to the old game"],),
        (["no", "old game"],),
        (["roll", "old game"], "--players", "1"),
        (["yes", "new game", "yes", "yes", "old game"],),
    ],
    ids=["at the offer", "after turning it down", "from another game", "after starting over"],
)
def test_the_old_game_comes_back_with_its_undo_history_and_is_the_next_offer(tmp_path, start):
    type_game(tmp_path, *ONE_TURN)
    assert only(type_game(tmp_path, *start).events, "resumed")[-1] == RESUMED
    again = type_game(tmp_path, ["yes", "undo"])
    assert only(again.events, "resumed", "undone") == [RESUMED, {"event": "undone"}]


def test_going_back_keeps_the_game_that_was_on_the_table():
    home = play(opened(), "Ann", "Ben")
    [ann] = home.old_games(besides_the_latest=True)
    home.reopen(ann)
    home.keep(home.settings, ann.match)
    assert games_in(home) == games_in(opened()) == ["Ann", "Ben"]


def test_the_clock_has_no_say_in_the_order(monkeypatch):
    monkeypatch.setattr(time, "time", itertools.count(2e9, -1e6).__next__)
    play(opened(), "Ann", "Ben", "Kit")
    assert games_in(opened()) == ["Kit", "Ben", "Ann"]


@pytest.mark.parametrize(
    "lines", [["old game 25"], ["old game", *["an older game"] * 24]], ids=["number", "one by one"]
)
def test_no_number_of_later_games_pushes_one_out(tmp_path, lines):
    type_game(tmp_path, *ONE_TURN)
    play(opened(), *["Kim"] * 25)
    assert only(type_game(tmp_path, lines).events, "resumed")[-1] == RESUMED


def test_a_start_reads_only_the_newest():
    play(opened(), *["Kim"] * 25)
    assert len(opened().games.listed) == 11
