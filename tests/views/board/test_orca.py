"""A game by keys with the Orca screen reader and Firefox, judged by what Orca's voice is given to say."""

import re
from contextlib import suppress

import pytest

from rigs.chromium import until
from rigs.orca import orca
from rigs.running import only, open_game, read_log
from rigs.webdrivers import firefox

pytestmark = [pytest.mark.platform, pytest.mark.realtime]

DICE = ",".join([*["hulk"] * 3, *["storm"] * 7, *["wolverine"] * 5])
MOVES = ("r", "1", "r", "u", "shift+1", "r", "shift+2", "r", "shift+3")


def words(texts):
    return re.findall(r"\w+", " ".join(texts).lower())


def test_orca_says_each_move_once_and_in_order_and_reads_the_table(tmp_path, home):
    home.mkdir()
    (home / "settings.txt").write_text("short game: yes\n")
    log = tmp_path / "log.jsonl"
    options = "--board", "--screen-reader", "--players", "1", "--dice", DICE
    with open_game(log, *options), orca() as reader, firefox(reader.environment) as driver:

        def narration():
            return [event["text"] for event in only(read_log(log), "said")]

        driver.get(only(read_log(log), "board")[0]["url"])
        reader.xdotool("search", "--sync", "--onlyvisible", "--name", "voicegame", "windowfocus", "--sync")
        until(lambda: "Focus mode" in reader.spoken())
        reader.wait_for_quiet()
        for key in MOVES:
            said, spoken, waits = len(narration()), len(reader.spoken()), len(only(read_log(log), "waiting"))
            reader.press(key)
            until(lambda waits=waits: len(only(read_log(log), "waiting")) > waits)
            answer = words(narration()[said:])
            with suppress(AssertionError):  # the comparison below says more
                until(lambda spoken=spoken, answer=answer: len(words(reader.spoken()[spoken:])) >= len(answer))
            reader.wait_for_quiet()
            assert words(reader.spoken()[spoken:]) == answer, key
        assert only(read_log(log), "game_over")[0]["totals"] == [13]

        def hear(key):
            spoken = len(reader.spoken())
            reader.press(key)
            until(lambda: reader.spoken()[spoken:])
            reader.wait_for_quiet()
            return set(words(reader.spoken()[spoken:]))

        assert hear("Insert+a") >= {"browse", "mode"}
        assert hear("t") >= {"board", "table", "6", "rows", "columns"}
        assert hear("alt+shift+Down") >= {"hulk"}
        cells = [hear("alt+shift+Right") for _ in range(3)]
        assert cells[0] >= {"1", "free"} and cells[2] >= {"3", "red"}
        assert hear("alt+shift+Down") >= {"storm", "free"}
