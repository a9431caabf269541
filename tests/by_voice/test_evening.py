"""Counting aloud, and a game together, by voice alone."""

import pytest

from rigs.playing import FIVE_OF_EACH, SoloGame, hurry
from rigs.sound_server import SoundServer
from tests.by_voice.test_real_dice import call

pytestmark = [pytest.mark.slow, pytest.mark.realtime]


def test_a_child_counts_in_one_breath_and_hop_by_hop(home, tmp_path):
    hurry(home)
    dice = "hulk,hulk,hulk,hulk,storm,storm,storm,storm,hulk,wolverine"
    with SoundServer(echo=0.3) as server:
        server.start()
        with SoloGame(server, tmp_path, "--dice", dice) as game:
            for line in ("counting on", "roll", "score hulk"):
                game.type(line)
            call(game, "One, two, three, four!", "count 4")
            game.until_told("Four!")
            for line in ("roll", "score storm"):
                game.type(line)
            for words, plain in (("One!", "1"), ("Two!", "2"), ("Three!", "3")):
                call(game, words, plain)
            game.until(lambda: game.events("waiting")[-1]["expect"] == "roll")
    assert not any("Good try" in event["text"] or "together" in event["text"] for event in game.events("said"))


def test_a_game_together(home, tmp_path):
    hurry(home)
    (home / "settings.txt").write_text((home / "settings.txt").read_text() + "short game: yes\n")
    with SoundServer(echo=0.3) as server:
        server.start()
        with SoloGame(server, tmp_path, "--dice", FIVE_OF_EACH) as game:
            call(game, "Let's play together!", "together on")
            game.finish(game.speak_move)
            game.until_told("saved the cake")
    assert [(over["winner"], over["won"]) for over in game.events("game_over")] == [(None, True)]
    assert all(event["spoken"] for event in game.commands())
    assert game.errors.read_text() == ""
