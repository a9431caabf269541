import shutil
import sys
from pathlib import Path

import pytest

from rigs.running import FIVE_HULKS, only, open_game, type_game

FIXTURES = Path(__file__).parent.parent / "fixtures"
A_TURN_AND_A_ROLL = (["roll", "score hulk", "roll"], "--players", "2", "--dice", FIVE_HULKS, "--seed", "4")


def test_a_game_goes_on_with_its_dice_and_its_undo_history(tmp_path):
    first = type_game(tmp_path, *A_TURN_AND_A_ROLL)
    second = type_game(tmp_path, ["yes", "undo", "roll", "undo", "undo", "score hulk"])
    assert only(second.events, "waiting")[0]["expect"] == "yes-no"
    assert only(second.events, "resumed") == [{"event": "resumed", "tokens": [[1, "hulk", 5]], "teams": []}]
    assert only(second.events, "rolled") == only(first.events, "rolled")[1:]
    assert only(second.events, "scored") == only(first.events, "scored")


def test_a_save_of_the_first_format_opens_whole(tmp_path, home):
    home.mkdir()
    shutil.copy(FIXTURES / "game-v1.json", home / "game.json")
    done = type_game(tmp_path, ["yes", "roll", *["undo"] * 9])
    assert only(done.events, "resumed")[0]["tokens"] == [[1, "lion", 5], [1, "frog", 3]]
    assert "Maya has eight spaces.\nDad has four spaces." in done.stdout
    assert only(done.events, "rolled")[0]["dice"][:3] == ["rabbit", "rabbit", "unicorn"]
    assert len(only(done.events, "undone")) == 9


@pytest.mark.parametrize("start", [(["roll"], "--players", "1"), (["no", "no", "two"],)], ids=["--players", "declined"])
def test_an_unfinished_game_is_set_aside(tmp_path, start):
    type_game(tmp_path, *A_TURN_AND_A_ROLL)
    assert "Your unfinished game is kept" in type_game(tmp_path, *start).stdout
    assert only(type_game(tmp_path, ["old game"]).events, "resumed")[0]["tokens"] == [[1, "hulk", 5]]


def test_a_finished_game_is_not_offered_and_its_total_is_remembered(tmp_path):
    first = type_game(tmp_path, ["roll", "roll", "roll", "roll", "yes"] * 5, "--players", "1", "--seed", "2")
    assert only(first.events, "game_over")
    second = type_game(tmp_path, ["yes"] * 80)
    assert "game to finish" not in second.stdout
    assert "best" in second.stdout


def test_after_damage_the_game_of_the_last_good_copy_is_offered(tmp_path, home):
    type_game(tmp_path, *A_TURN_AND_A_ROLL)
    (home / "family.sqlite3").write_bytes(b"junk")
    done = type_game(tmp_path, ["yes"])
    assert "family-damaged.sqlite3" in done.stdout and "game to finish" in done.stdout
    assert only(done.events, "resumed")[0]["tokens"] == [[1, "hulk", 5]]


def test_a_home_that_cannot_be_written_gets_one_message(tmp_path, home):
    home.write_text("a file in the way")
    done = type_game(tmp_path, *A_TURN_AND_A_ROLL)
    assert done.stdout.count("can't save") == 1
    assert len(only(done.events, "rolled")) == 2


def test_a_full_disk_gets_one_message_and_spoils_no_save(tmp_path, home):
    resource = pytest.importorskip("resource")
    type_game(tmp_path, *A_TURN_AND_A_ROLL)
    saved = (home / "family.sqlite3").read_bytes()
    done = type_game(
        tmp_path, ["yes", "roll all", "roll all"], preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))
    )
    assert (done.returncode, done.stdout.count("can't save"), done.stdout.count("All new dice!")) == (0, 1, 2)
    assert (home / "family.sqlite3").read_bytes() == saved


def test_a_second_copy_plays_without_touching_the_save(tmp_path, home):
    with open_game(tmp_path / "first.jsonl", "--players", "3"):
        saved = (home / "family.sqlite3").read_bytes()
        done = type_game(tmp_path, *A_TURN_AND_A_ROLL)
        assert done.stdout.count("Another copy") == 1
        assert only(done.events, "scored")
        assert (home / "family.sqlite3").read_bytes() == saved


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
@pytest.mark.parametrize("there_already", [False, True])
def test_no_other_account_can_read_the_log(tmp_path, there_already):
    if there_already:
        (tmp_path / "log.jsonl").touch(0o644)
    type_game(tmp_path, ["words from the room"], "--players", "1")
    assert (tmp_path / "log.jsonl").stat().st_mode & 0o777 == 0o600
