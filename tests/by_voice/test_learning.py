"""An unclear child in a room with a real sound server."""

import time

import pytest

from rigs.playing import FIVE_OF_EACH, SoloGame
from rigs.speaking import moonshine, synthesize

pytestmark = [pytest.mark.slow, pytest.mark.realtime]

SAYINGS = {
    "roll": "Woe duh dite!",
    "score hulk": "Doe hut!",
    "score storm": "Doe dom!",
    "score wolverine": "Doe wubba wee!",
    "score captain-america": "Dah tatta metta!",
    "score spider-girl": "Dore bida duh!",
}
PATIENCE = 3.0  # seconds
MOST_TRIES = 22  # for sixteen phrases


def attempt(game, saying, pitch):
    """The command that is obeyed, or None."""
    game.until_waiting()
    game.until(lambda: game.server.is_quiet(0.3))
    before = len(game.events("heard"))
    game.server.say(synthesize(saying, pitch=pitch))
    deadline = time.monotonic() + PATIENCE
    game.until(lambda: game.events("heard")[before:] or time.monotonic() > deadline)
    game.until_waiting()
    return next((event["command"] for event in game.events("heard")[before:]), None)


def is_asked(game):
    return game.events("waiting")[-1]["expect"] == "yes-no"


def troubles_in_a_game(game, pitch):
    """A move that is missed is said once more. After that, or after a question, it is typed in place of a tap."""
    troubles = 0
    for move in (move for score in list(SAYINGS)[1:] for move in ("roll", score)):
        moves = len(game.events("rolled", "scored"))
        for again in (0, 0.02):
            obeyed = attempt(game, SAYINGS[move], pitch + again)
            troubles += obeyed != move
            if obeyed or is_asked(game):
                break
        if obeyed != move:
            if len(game.events("rolled", "scored")) > moves:
                game.type("undo")
            game.type(move)
    return troubles


def test_an_unclear_child_is_asked_less_in_the_second_game(server, tmp_path):
    moonshine()
    with SoloGame(server.start(), tmp_path, "--dice", f"{FIVE_OF_EACH},{FIVE_OF_EACH}") as game:
        first = troubles_in_a_game(game, pitch=1.22)
        game.type("yes")
        second = troubles_in_a_game(game, pitch=1.28)
    print(f"Asked or missed: {first} times, and then {second}.")
    # Three of the sayings are missed outright, and what is learned from a miss is asked about once more.
    assert len(game.events("game_over")) == 2 and first >= 5 and second <= first - 2


def test_a_wrong_example_is_forgotten(server, tmp_path):
    moonshine()
    saying = "Bibble dot!"
    with SoloGame(server.start(), tmp_path, "--dice", ",".join(["hulk", "storm"] * 20)) as game:
        game.speak_move()
        assert [attempt(game, saying, pitch) for pitch in (1.22, 1.24)] == [None, None]
        game.type("keep hulk")  # which is not what the child meant
        assert attempt(game, saying, 1.26) is None and is_asked(game)
        assert any("Did you say" in event["text"] and "Hulk" in event["text"] for event in game.events("said")[-3:])
        game.type("yes")  # nor is this
        game.type("undo")
        assert attempt(game, saying, 1.26) is None and not is_asked(game)


def test_after_say_it_after_me_an_unclear_child_is_heard_at_once(server, tmp_path):
    moonshine()
    sayings = SAYINGS | {"yes": "Yeth pease!", "no": "No tanks!", "keep hulk": "Teep hut!"}
    sayings |= {"keep wolverine": "Teep wubba ween!", "keep spider-girl": "Teep bida duh!"}
    with SoloGame(server.start(), tmp_path, "--dice", "spider-girl,spider-girl,hulk,storm,wolverine") as game:
        assert attempt(game, "Let's play say it after me.", 1.2) == "say it after me"
        for tries in range(MOST_TRIES):
            game.until_waiting()
            told = " ".join(event["text"] for event in game.events("said"))
            if "All done" in told:
                break
            asked = told.split('"')[-2].lower().replace("captain ", "captain-")
            assert attempt(game, sayings[asked], 1.22 + 0.003 * tries) is None
        moves = ["roll", "keep spider-girl"]
        assert "All done" in told and [attempt(game, sayings[move], 1.25) for move in moves] == moves
