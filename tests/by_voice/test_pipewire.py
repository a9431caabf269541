"""PipeWire is the sound server of most Linux desktops."""

import pytest

from rigs.pipewire import PipeWire
from rigs.playing import FIVE_OF_EACH, NAMES, SoloGame, hurry
from rigs.sound_server import wait_for

pytestmark = [pytest.mark.platform, pytest.mark.realtime]


@pytest.fixture
def server(home):
    hurry(home)
    with PipeWire(echo=0.3) as server:
        yield server.start()


def test_a_whole_game_is_played_by_voice_and_follows_headphones(server, tmp_path):
    with SoloGame(server, tmp_path, "--dice", FIVE_OF_EACH) as game:
        game.finish(game.speak_move)
        assert {event["hero"] for event in game.events("scored")} == set(NAMES)
        assert all(event["spoken"] for event in game.commands())
        server.add_loudspeaker("Headphones")
        server.control("set-default-sink", "other")
        assert wait_for(lambda: "other" in server.loudspeakers_in_use() and "out" not in server.loudspeakers_in_use())
        assert game.errors.read_text() == ""


def test_a_loudspeaker_is_chosen_by_name(server, tmp_path):
    server.add_loudspeaker("Desk-Speaker")
    with SoloGame(server, tmp_path, "--speaker", "desk") as game:
        assert game.until(lambda: "other" in server.loudspeakers_in_use())
