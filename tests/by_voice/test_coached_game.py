"""A family by voice: a parent who coaches every move, and a child who repeats and corrects themselves."""

import itertools
import time

import pytest

from rigs.playing import NAMES, PITCHES, SoloGame
from rigs.speaking import synthesize

pytestmark = [pytest.mark.slow, pytest.mark.realtime]

# Each turn is a roll, a keep and a score, so a move that was made twice would show.
DICE = ",".join(
    face
    for hero, other in zip(NAMES, [*NAMES][1:] + [*NAMES][:1], strict=True)
    for face in [hero] * 3 + [other] * 2 + [hero] * 2
)
PARENT = 0.9  # pitch
THINKING = 1.0  # seconds before the child answers
COACHING = (
    "Now say {}.",
    "You could {}.",
    "Tell it to {}.",
    "Do you want to {}?",
    "You have to say {}.",
    "I would {}.",
)


def test_each_move_of_a_coached_game_is_made_once(server, tmp_path):
    frames = itertools.cycle(COACHING)

    def coached_move():
        game.until_waiting()
        game.until(lambda: server.is_quiet(0.3))
        before, words = game.commands(), game.wish()[0].rstrip("!")
        server.say(synthesize(next(frames).format(words[0].lower() + words[1:]), pitch=PARENT))
        time.sleep(THINKING)
        assert game.commands() == before
        game.speak_move()

    with SoloGame(server.start(), tmp_path, "--dice", DICE) as game:
        game.finish(coached_move)
    wanted = [move for hero in NAMES for move in ("roll", f"keep {hero}", f"score {hero}")]
    assert [event["command"] for event in game.commands()] == wanted
    assert [event["roll"] for event in game.events("rolled")] == [1, 2] * len(NAMES)
    assert game.events("game_over")[0]["totals"] == [25] and not game.events("undone")
    assert len(game.events("heard")) - len(wanted) <= game.repeats  # the parent got no answer


def test_a_move_said_twice_is_made_once_and_one_can_be_mended_over_its_news(server, tmp_path):
    def say(words):
        server.say(synthesize(words, pitch=PITCHES[0]))

    with SoloGame(server.start(), tmp_path, "--dice", "storm,storm,hulk,hulk,wolverine,hulk,storm,wolverine") as game:
        game.speak_move()
        game.until_waiting()
        say("Keep the Hulks!")
        game.until(lambda: len(game.events("rolled")) == 2)
        say("Keep the Hulks!")
        time.sleep(THINKING)
        say("No, I wanted Storm!")
        game.until(lambda: game.events("undone") or any("instead" in each["text"] for each in game.events("said")), 20)
        if not game.events("undone"):
            game.until_waiting()
            say("Yes please!")
        game.until(lambda: len(game.events("rolled")) == 3, 20)
    rolls = [(event["roll"], event["dice"].count("storm")) for event in game.events("rolled")]
    assert rolls == [(1, 2), (2, 1), (2, 3)]
