import signal
import subprocess
import sys

import pytest

from rigs.running import FIVE_HULKS, VOICEGAME, only, open_game, type_game

HEROES = ["hulk", "storm", "wolverine", "captain-america", "spider-girl"]


def test_the_log_of_a_turn(tmp_path):
    dice = "hulk,hulk,storm,spider-man,wolverine,hulk,storm,hulk,storm,wolverine,captain-america,spider-man"
    lines = ["ROLL!", "", "  Keep   the Hulks. ", "purple banana", "score hulk", "roll", "team", "undo"]
    done = type_game(tmp_path, lines, "--players", "2", "--dice", dice, "--team-tokens", "5,3")
    assert done.returncode == 0
    commands = [each["command"] for each in only(done.events, "heard")]
    assert commands == ["roll", "keep hulk", None, "score hulk", "roll", "keep team", "undo"]
    assert only(done.events, "rolled", "scored", "team", "undone")[1:] == [
        {"event": "rolled", "player": 1, "roll": 2, "dice": ["hulk", "hulk", "hulk", "spider-man", "storm"]},
        {"event": "scored", "player": 1, "hero": "hulk", "points": 4},
        {"event": "rolled", "player": 2, "roll": 1, "dice": [*HEROES[:4], "spider-man"]},
        {"event": "team", "player": 2, "points": 5},
        {"event": "undone"},
    ]
    assert [each["expect"] for each in only(done.events, "waiting")][:5] == [
        "roll",
        "choice",
        "choice",
        "choice",
        "roll",
    ]
    assert [each["text"] for each in only(done.events, "said")] == done.stdout.splitlines()


def test_a_moves_events_come_before_its_narration(tmp_path):
    kinds = [each["event"] for each in type_game(tmp_path, ["roll"], "--players", "1").events]
    assert kinds[kinds.index("heard") :][:3] == ["heard", "rolled", "said"]
    assert kinds[-1] == "waiting"


def test_a_tie_is_broken_and_no_ends_the_program(tmp_path):
    # Red is first to every row but the last. With only three Hulks, each ends on 22.
    order = [hero for at in range(5) for hero in (HEROES[at], HEROES[at - 1])]
    turns = [line for hero in order for line in ("roll", f"score {hero}")]
    faces = ["storm"] * 2 + [hero for hero in order for _ in range(5)][2:] + ["hulk"] * 9 + ["spider-man"]
    lines = [*turns, "roll", "roll", "no", "roll"]
    done = type_game(tmp_path, lines, "--players", "2", "--equal-turns", "--dice", ",".join(faces))
    assert [each["player"] for each in only(done.events, "tiebreak")] == [1, 2]
    assert only(done.events, "game_over") == [{"event": "game_over", "totals": [22, 22], "winner": 2}]
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Thanks for playing. Goodbye!")


def test_other_heroes_and_names(tmp_path):
    options = ["--heroes", "Mom,dad,Aunt Rose,Max,Lily,Grandpa", "--names", "Zoë,<b>", "--players", "2"]
    done = type_game(tmp_path, ["roll", "score aunt rose"], *options, "--dice", "aunt-rose,grandpa,mom,dad,max")
    assert only(done.events, "scored") == [{"event": "scored", "player": 1, "hero": "aunt-rose", "points": 2}]
    assert "Zoë is red and <b> is blue." in done.stdout


def test_the_robot_plays_its_turns_by_itself(tmp_path):
    done = type_game(tmp_path, ["roll", "score hulk"], "--robot", "--dice", FIVE_HULKS, "--seed", "1")
    assert [each["player"] for each in only(done.events, "scored", "team")] == [1, 2]
    assert [each["expect"] for each in only(done.events, "waiting")] == ["roll", "choice", "roll"]


def test_a_seed_repeats_a_game(tmp_path):
    rolls = [only(type_game(tmp_path, ["roll"], "--players", "1", "--seed", seed).events, "rolled") for seed in "772"]
    assert rolls[0] == rolls[1] != rolls[2]


def test_long_lines_and_bytes_that_are_not_text_are_refused(tmp_path):
    done = type_game(tmp_path, b"roll " * 400_000 + b"\n\xff\xfe\x00\n\x1b[2J\r\nroll", "--players", "1")
    assert done.stdout.count("at most 500 characters") == 1
    assert [each["command"] for each in only(done.events, "heard")] == [None, None, None, "roll"]


@pytest.mark.parametrize(
    "options",
    [
        ["--players", "5"],
        ["--players", "two"],
        ["--dice", "hulk,batman"],
        ["--team-tokens", "3,x"],
        ["--team-tokens", "-1"],
        ["--names", "a,b,c,d,e"],
        ["--names", "Sam,sam"],
        ["--names", "Sam,,Jo"],
        ["--names", "Sam,Jo", "--players", "1"],
        ["--robot", "--players", "4"],
        ["--log", "."],
        ["--colour"],
    ],
    ids=" ".join,
)
def test_a_bad_option_gets_one_line(tmp_path, options):
    done = type_game(tmp_path, [], *options)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert options[0] in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_ends_a_typed_game_quietly(tmp_path):
    with open_game(tmp_path / "log.jsonl") as game:
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read()) == (130, b"")


def test_a_typed_game_imports_no_sound_library():
    command = [VOICEGAME[0], "-X", "importtime", *VOICEGAME[1:], "--text", "--players", "1"]
    report = subprocess.run(command, input="roll\nhint\n", capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "voicegame.app.loop" in imported
    assert not imported & {"numpy", "sounddevice", "soundfile", "vosk", "pyttsx3", "piper", "aiohttp"}
