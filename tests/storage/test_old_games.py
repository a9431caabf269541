import errno
import os

import pytest

from rigs.running import FIVE_HULKS, only, type_game
from tests.dialogue.family import Family
from voicegame.family.settings import Settings
from voicegame.storage.home import Home
from voicegame.storage.old_games import MOST_OLD_GAMES
from voicegame.storage.save_format import dumps

ONE_TURN = (["roll", "score hulk"], "--players", "2", "--dice", FIVE_HULKS)


def unfinished(name):
    family = Family(1, names=(name,))
    family.say("roll")
    return family.conversation.match


def opened():
    home = Home()
    home.open()
    return home


def names(home):
    return [game.match.lineup.name(0) for game in home.old_games(besides_the_save=False)]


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
    assert only(type_game(tmp_path, *start).events, "resumed")[-1]["tokens"] == [[1, "hulk", 5]]
    again = type_game(tmp_path, ["yes", "undo"])
    assert only(again.events, "resumed", "undone") == [
        {"event": "resumed", "tokens": [[1, "hulk", 5]]},
        {"event": "undone"},
    ]


def test_going_back_keeps_the_game_that_was_on_the_table():
    home = opened()
    for name in ("Ann", "Ben"):
        home.keep(Settings(), unfinished(name), new_game=True)
    [ann] = home.old_games(besides_the_save=True)
    home.reopen(ann)
    home.keep(Settings(), ann.match)
    assert names(home) == names(opened()) == ["Ann", "Ben"]


def test_only_the_newest_are_kept(home):
    kept = opened()
    for number in range(MOST_OLD_GAMES + 3):
        kept.keep(Settings(), unfinished(f"Kim {number}"), new_game=True)
        os.utime(home / "game.json", (number + 1,) * 2)
    assert names(opened()) == [f"Kim {number}" for number in range(MOST_OLD_GAMES + 2, 1, -1)]


def test_more_that_the_first_release_left_are_not_deleted_at_once_nor_one_that_is_damaged(home):
    home.mkdir()
    (home / "game-unfinished.json").write_text("cut")
    for number in range(2, 16):
        (home / f"game-unfinished-{number}.json").write_text(dumps(unfinished("Kim")))
    kept = opened()
    for name in ("Ann", "Ben"):
        kept.keep(Settings(), unfinished(name), new_game=True)
    assert (len(kept.old_games(besides_the_save=True)), (home / "game-unfinished.json").read_text()) == (14, "cut")


def test_a_save_that_a_parent_puts_in_place_while_the_game_runs_is_not_written_over(home):
    kept = opened()
    kept.keep(Settings(), unfinished("Ann"), new_game=True)
    (home / "game.json").write_text(dumps(unfinished("Ben")))
    kept.keep(Settings(), unfinished("Ann"))
    assert names(opened()) == ["Ann", "Ben"]


def test_a_game_that_is_not_being_saved_is_known_until_it_is_and_going_back_loses_nothing(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    home = opened()
    for name in ("Ann", "Ben"):
        home.keep(Settings(), unfinished(name), new_game=True)
    [ann] = home.old_games(besides_the_save=True)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        home.reopen(ann)
        for _ in range(2):
            home.keep(Settings(), ann.match)
            assert "No space" in home.unsaved
        assert sorted(names(opened())) == ["Ann", "Ben"]
    home.keep(Settings(), ann.match)
    assert (home.unsaved, names(opened())) == ("", ["Ann", "Ben"])
    assert "another copy" in Home(second_copy=True).unsaved
