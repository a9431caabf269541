"""The game by voice that every build has to get through."""

from rigs.playing import FIVE_OF_EACH, NAMES, SoloGame, hurry
from rigs.sound_server import SoundServer


def assert_plays_by_voice(program, home, folder):
    hurry(home)
    with (
        SoundServer(echo=0.3) as server,
        SoloGame(server.start(), folder, "--dice", FIVE_OF_EACH, program=program) as game,
    ):
        game.finish(game.speak_move)
    assert {event["hero"] for event in game.events("scored")} == set(NAMES), game.events("scored")
    assert all(event["spoken"] for event in game.commands()), game.commands()
    assert "Traceback" not in (errors := game.errors.read_text()), errors
