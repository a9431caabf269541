import os
import signal

import numpy as np
import pytest

from rigs.playing import FIVE_OF_EACH, SoloGame, family
from rigs.running import is_running
from rigs.sound_server import wait_for

pytestmark = [pytest.mark.slow, pytest.mark.realtime]


def test_a_game_goes_on_through_a_restart_of_the_sound_server(server, tmp_path):
    server.start()
    with SoloGame(server, tmp_path, "--dice", FIVE_OF_EACH) as game:
        game.speak_move()
        server.stop()
        game.until_told("The microphone has")
        game.until_told("The loudspeaker has")
        for _ in range(7):
            game.type_move()
        typed = len(game.commands())
        server.start()
        game.until_told("microphone is working again")
        game.until_told("loudspeaker is working again")
        steps = len(server.played)
        game.finish(game.speak_move)
        assert all(event["spoken"] for event in game.commands()[typed:])
        assert np.concatenate(server.played[steps:]).std() > 0.005
        assert game.errors.read_text() == ""


@pytest.mark.parametrize("missing", ["microphone", "loudspeaker"])
def test_without_a_device_the_game_says_so_and_is_played_by_typing(server, tmp_path, missing):
    server.configure(**{missing: False})
    server.start()
    with SoloGame(server, tmp_path, "--dice", FIVE_OF_EACH) as game:
        game.until_told(f"can't find a {missing}")
        if missing == "loudspeaker":
            game.speak_move()
        else:
            game.until(lambda: not server.is_quiet(60))
        game.finish(game.type_move)
        assert len(game.events("scored")) == 5 and game.errors.read_text() == ""


@pytest.mark.parametrize(("how", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_ctrl_c_or_a_kill_leaves_no_process_even_with_a_stalled_server(server, tmp_path, how, status):
    server.start()
    with SoloGame(server, tmp_path) as game:
        game.until_waiting()
        game.type("how to play")
        processes = family(game.process.pid)
        server.freeze()
        os.killpg(game.process.pid, how)
        assert game.process.wait(20) == status
        assert len(processes) > 1 and wait_for(lambda: not any(map(is_running, processes)))
        assert game.errors.read_text() == ""
