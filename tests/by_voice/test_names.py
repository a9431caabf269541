"""A new family gives its names and plays on two evenings, by voice alone."""

import pytest

from rigs.playing import PITCHES, SoloGame
from voicegame.storage.home import Home

pytestmark = [pytest.mark.slow, pytest.mark.realtime]

TRIES = 3


def speak(game, words):
    """Says it until the game has taken it, and answers "Is your name Maya?" and "Did you say...?" truthfully."""
    key_word = words.split()[-1].strip("!?.").lower()
    for attempt in range(TRIES):
        heard = _say(game, words, attempt)
        question = game.events("said")[-1]["text"]
        if question.startswith(("Is your name", "Did you say")):
            right = key_word in question.lower()
            if _say(game, "Yes please!" if right else "No thanks!", attempt) and right:
                return
        elif heard and not question.endswith(("your name?", "your name.")):
            return
    raise AssertionError(f"{words!r} is never heard: {game.events('heard', 'said')[-12:]}")


def _say(game, words, attempt):
    game.until_waiting()
    game.until(lambda: game.server.is_quiet(0.3))
    heard = game.say(words, PITCHES[attempt % len(PITCHES)])
    game.until_waiting()
    return heard


def take_turns(game, *heroes):
    for hero in heroes:
        speak(game, "Roll!")
        speak(game, f"Score {hero}!")
    game.until(lambda: game.events("game_over"))
    assert all(event["spoken"] for event in game.commands())
    assert game.errors.read_text() == ""


def dice(*turns):
    return ",".join(face for hero, count in turns for face in [hero] * count + ["captain-america"] * (5 - count))


def test_names_and_two_games(server, home, tmp_path):
    with (home / "settings.txt").open("a") as settings:
        settings.write("short game: yes\n")
    for evening in ("first", "second"):
        (tmp_path / evening).mkdir()
    server.start()
    faces = dice(("storm", 4), ("storm", 3), ("wolverine", 4), ("wolverine", 3), ("hulk", 3))
    with SoloGame(server, tmp_path / "first", "--dice", faces, seated=False) as game:
        for words in ("Two players!", "My name is Emily.", "Call me Oliver."):
            speak(game, words)
        take_turns(game, "Storm", "Storm", "Wolverine", "Wolverine", "Hulk")
    with SoloGame(server, tmp_path / "second", "--dice", dice(("storm", 4), ("storm", 3)), seated=False) as game:
        game.until_told("Who's playing? Is it Emily and Oliver again?")
        speak(game, "Who won last time?")
        game.until_told("Emily won last time")
        for words in ("Oliver and Emily.", "Last round!"):
            speak(game, words)
        take_turns(game, "Storm", "Storm")
    players = Home().open()[0].roster.named
    assert [(each.name, each.games, each.wins, each.best) for each in players] == [
        ("Emily", 2, 1, 11),
        ("Oliver", 2, 1, 6),
    ]
