import json
import random
import shutil
import sys
import time
from itertools import pairwise
from pathlib import Path

import pytest

from rigs.running import FIVE_HULKS, only, open_game, read_log, type_game
from voicegame.storage.save_format import loads

FIXTURES = Path(__file__).parent.parent / "fixtures"
A_TURN_AND_A_ROLL = (["roll", "score hulk", "roll"], "--players", "2", "--dice", FIVE_HULKS, "--seed", "4")


def test_a_game_goes_on_with_its_dice_and_its_undo_history(tmp_path):
    first = type_game(tmp_path, *A_TURN_AND_A_ROLL)
    second = type_game(tmp_path, ["yes", "undo", "roll", "undo", "undo", "score hulk"])
    assert only(second.events, "waiting")[0]["expect"] == "yes-no"
    assert only(second.events, "resumed") == [{"event": "resumed", "tokens": [[1, "hulk", 5]]}]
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
def test_an_unfinished_game_is_set_aside(tmp_path, home, start):
    type_game(tmp_path, *A_TURN_AND_A_ROLL)
    saved = (home / "game.json").read_bytes()
    assert "game-unfinished.json" in type_game(tmp_path, *start).stdout
    assert (home / "game-unfinished.json").read_bytes() == saved


def test_a_finished_game_is_not_offered_and_its_total_is_remembered(tmp_path):
    first = type_game(tmp_path, ["roll", "roll", "roll", "roll", "yes"] * 5, "--players", "1", "--seed", "2")
    assert only(first.events, "game_over")
    second = type_game(tmp_path, ["yes"] * 80)
    assert "game to finish" not in second.stdout
    assert "best" in second.stdout


@pytest.mark.parametrize(
    ("spoil", "label"),
    [
        (lambda save: save[: len(save) // 2], "damaged"),
        (lambda save: b"", "damaged"),
        (lambda save: b"[" * 100_000, "damaged"),
        (lambda save: save.replace(b'"rolls": 1', b'"rolls": 7'), "damaged"),
        (lambda save: json.dumps({"version": 99, "anything": []}).encode(), "newer"),
    ],
    ids=["cut short", "empty", "nested", "one digit", "newer"],
)
def test_a_save_that_cannot_be_used_is_explained_and_kept(tmp_path, home, spoil, label):
    type_game(tmp_path, *A_TURN_AND_A_ROLL)
    spoiled = spoil((home / "game.json").read_bytes())
    (home / "game.json").write_bytes(spoiled)
    done = type_game(tmp_path, ["yes", "roll"])
    assert f"game-{label}.json" in done.stdout
    assert (home / f"game-{label}.json").read_bytes() == spoiled
    assert only(done.events, "rolled")


def test_a_home_that_cannot_be_written_gets_one_message(tmp_path, home):
    home.write_text("a file in the way")
    done = type_game(tmp_path, *A_TURN_AND_A_ROLL)
    assert done.stdout.count("can't save") == 1
    assert len(only(done.events, "rolled")) == 2


def test_a_full_disk_gets_one_message_and_spoils_no_save(tmp_path, home):
    resource = pytest.importorskip("resource")
    type_game(tmp_path, *A_TURN_AND_A_ROLL)
    saved = (home / "game.json").read_bytes()
    done = type_game(
        tmp_path, ["yes", "roll all", "roll all"], preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))
    )
    assert (done.returncode, done.stdout.count("can't save"), done.stdout.count("All new dice!")) == (0, 1, 2)
    assert (home / "game.json").read_bytes() == saved


def test_a_second_copy_plays_without_touching_the_save(tmp_path, home):
    with open_game(tmp_path / "first.jsonl", "--players", "3"):
        saved = (home / "game.json").read_bytes()
        done = type_game(tmp_path, *A_TURN_AND_A_ROLL)
        assert done.stdout.count("Another copy") == 1
        assert only(done.events, "scored")
        assert (home / "game.json").read_bytes() == saved


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_kill_loses_no_move_that_was_announced(tmp_path, home, runs):
    chance, log, most_moves = random.Random(1), tmp_path / "log.jsonl", 0
    for seed in range(runs(10, 200)):
        with open_game(log, "--players", "4", "--equal-turns", "--seed", str(seed)) as game:
            game.stdin.write(b"roll\nroll\nroll\nroll\nyes\n" * 9)  # too few to finish a game
            game.stdin.close()
            moves = chance.randrange(1, 22)
            while len(only(read_log(log), "rolled")) < moves and game.poll() is None:
                time.sleep(0.001)
            time.sleep(chance.random() / 100)
            game.kill()
        match = loads((home / "game.json").read_bytes())
        tables = [*match.history, match.table]
        rolls = [each["dice"] for each in only(read_log(log), "rolled")]
        saved_rolls = [
            match.theme.ids(table.last_dice) for before, table in pairwise(tables) if table.chance != before.chance
        ]
        assert saved_rolls[: len(rolls)] == rolls
        assert len(match.table.game.tokens) >= len(only(read_log(log), "scored"))
        assert len(match.table.game.teams) >= len(only(read_log(log), "team"))
        most_moves = max(most_moves, len(rolls))
    assert most_moves > 10
    assert only(type_game(tmp_path, ["yes"]).events, "resumed")
