"""A game with the family's own dice, called out by voice alone, and restarted in the middle of a call."""

import pytest

from rigs.playing import PITCHES, SoloGame, hurry
from rigs.sound_server import SoundServer

pytestmark = [pytest.mark.slow, pytest.mark.realtime]

TRIES = 6


def call(game, words, plain):
    """Says it until the game has taken it, and answers "Did you say...?"."""
    for attempt in range(TRIES):
        game.until_waiting()
        game.until(lambda: game.server.is_quiet(0.3))
        asked = attempt and game.events("waiting")[-1]["expect"] == "yes-no" and plain != "yes"
        heard = game.say("Yes please!" if asked else words, PITCHES[attempt % len(PITCHES)], seconds=7)
        if heard:
            game.until_answered()
            assert heard["command"] in (plain, "yes")
            return
    raise AssertionError(f"{words!r} is never heard: {game.events('heard', 'said')[-8:]}")


def test_a_called_out_game_goes_on_after_a_restart(home, tmp_path):
    hurry(home)
    (home / "settings.txt").write_text((home / "settings.txt").read_text() + "short game: yes\nreal dice: yes\n")
    for folder in ("before", "after"):
        (tmp_path / folder).mkdir()
    with SoundServer(echo=0.3) as server:
        server.start()
        with SoloGame(server, tmp_path / "before", "--real-dice") as game:
            call(game, "Three Storms, and two Wolverines.", "rolled 3 storm 2 wolverine")
            call(game, "Keep the Storms!", "keep storm")
            call(game, "Two Storms.", "rolled 2 storm")
            call(game, "Score Storm!", "score storm")
            call(game, "Two Wolverines, and a Storm.", "rolled 2 wolverine 1 storm")
            assert [(event["hero"], event["points"]) for event in game.events("scored")] == [("storm", 5)]
        with SoloGame(server, tmp_path / "after", seated=False) as game:
            call(game, "Yes please!", "yes")
            call(game, "Two Captain Americas.", "rolled 2 captain-america")
            call(game, "Score Wolverine!", "score wolverine")
            call(game, "Score four Captain Americas!", "score 4 captain-america")
            game.until(lambda: game.events("game_over"))
    assert sorted(game.events("rolled")[0]["dice"]) == ["captain-america"] * 2 + ["storm"] + ["wolverine"] * 2
    assert game.events("game_over")[0]["totals"] == [11]
    assert all(event["spoken"] for event in game.commands())
    assert game.errors.read_text() == ""
