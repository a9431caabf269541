"""tests/fixtures/home-v1 is a home as the first release left it, after five games."""

import os
import shutil
from pathlib import Path

import pytest

from rigs.running import only, type_game
from voicegame.family.lineup import Lineup
from voicegame.storage.home import Home

OLDEST_FIRST = ("game-unfinished.json", "game-unfinished-2.json", "game.json")
LESSONS = {"counting", "each-hero-once", "goal", "keeping", "wild"}


@pytest.fixture(autouse=True)
def first_home(home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "home-v1", home)
    for day, name in enumerate(OLDEST_FIRST, 1):
        os.utime(home / name, (day * 86_400,) * 2)


def test_names_lessons_bests_and_settings_come_through():
    home = Home()
    settings, saved = home.open()
    players = {player.name: (player.lessons, player.best_solo) for player in settings.roster.players}
    assert players == {
        **dict.fromkeys(("Maya", "Dad"), (LESSONS, None)),
        **dict.fromkeys(("Sam", "Grandma"), (set(), None)),
        "Zoë": (set(), 18),
        "Red": (set(), 20),
    }
    assert [player.colour for player in settings.roster.named] == ["red", "blue", "green", "yellow", "purple"]
    assert (settings.speed, settings.lessons, settings.lineup) == (2, LESSONS, Lineup(2, names=("Maya", "Dad")))
    assert (saved.lineup.names, home.notices) == (("Maya", "Dad"), [])


def test_the_next_start_finds_the_same_and_the_bests_have_moved(home):
    first = Home()
    settings, saved = first.open()
    first.keep(settings, None)
    assert "best solo" not in (home / "settings.txt").read_text("utf-8")
    assert Home().open() == (settings, saved)


def test_the_bests_stay_where_they_are_until_they_can_be_written_elsewhere(home):
    (home / "players.json").write_text('{"version": 2}')
    first = Home()
    first.keep(first.open()[0], None)
    assert "best solo: Zoë 18, Red 20" in (home / "settings.txt").read_text("utf-8")


def test_the_games_that_were_set_aside_can_be_gone_back_to(tmp_path):
    done = type_game(tmp_path, ["go back to the old game", "an older game", "old game 2"])
    assert [event["tokens"][0] for event in only(done.events, "resumed")] == [
        [1, "storm", 3],
        [1, "lion", 4],
        [1, "hulk", 4],
    ]


def test_a_deleted_player_is_in_no_file_and_does_not_come_back(tmp_path, home):
    type_game(tmp_path, [line for name in ("Zoë", "Maya", "Sam") for line in (f"delete player {name}", "yes")])
    content = b"".join(path.read_bytes() for path in home.iterdir())
    assert [name for name in (b"Zo", b"Maya", b"Sam", b"Dad") if name in content] == [b"Dad"]
    again = Home()
    assert [player.name for player in again.open()[0].roster.named] == ["Dad", "Grandma"]
    assert len(again.old_games(besides_the_save=False)) == 3
