import os
import re
import signal
import subprocess

import numpy as np
import pytest
import soundfile

from rigs import speaking
from rigs.running import VOICEGAME
from rigs.sound_server import SoundServer, wait_for
from voicegame.app.demo.player import DemoPlayer
from voicegame.app.inbox import Inbox, Typed
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.rules.chance import Chance
from voicegame.synthesis.speech import Speech
from voicegame.themes.loading import default_theme

pytestmark = [pytest.mark.slow, pytest.mark.realtime]


@pytest.fixture(autouse=True)
def models():
    speaking.any_recognizers(), speaking.voice_file()


def demo(*options, **environment):
    command = [*VOICEGAME, "demo", *map(str, options)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=900)


def test_a_whole_game_is_spoken_heard_and_written_and_nothing_is_saved(tmp_path, home):
    done = demo("--seed", 1, "--out", tmp_path / "demo.wav")
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"How many players.*\n> roll\n.* wins?, with .*Goodbye", done.stdout, re.DOTALL)
    spoken, understood, typed = map(int, re.search(r"Spoken: (\d+)\D+(\d+)\D+(\d+)", done.stdout).groups())
    assert understood >= max(0.8 * spoken, 12) and typed <= 1
    samples, rate = soundfile.read(tmp_path / "demo.wav")
    each_second = samples[: len(samples) // rate * rate].reshape(-1, rate).std(axis=1)
    assert len(each_second) > 100 and np.mean(each_second > 0.01) > 0.9
    assert not home.exists()


def test_it_plays_aloud_until_it_is_stopped(tmp_path):
    transcript = tmp_path / "transcript"
    with SoundServer() as server, transcript.open("w") as out:
        environment = os.environ | server.start().environment
        with subprocess.Popen([*VOICEGAME, "demo", "--players", "1"], env=environment, stdout=out) as game:
            try:
                wait_for(lambda: "\n> " in transcript.read_text(), 180)
                assert not server.is_quiet(60)
                game.terminate()
                assert game.wait(30) == 128 + signal.SIGTERM
            finally:
                game.kill()


def test_without_a_loudspeaker_it_points_to_out():
    with SoundServer() as server:
        server.configure(microphone=False, loudspeaker=False)
        done = demo(**server.environment)
    assert done.returncode == 2
    assert re.fullmatch(r"voicegame: .*loudspeaker.*--out.*\n", done.stderr)


@pytest.mark.parametrize(("name", "cause"), [("nowhere/demo.wav", "Can't write"), ("notes.txt", "End the name")])
def test_a_bad_file_name_gets_one_line(tmp_path, name, cause):
    done = demo("--out", tmp_path / name)
    assert done.returncode == 2
    assert re.fullmatch(f"voicegame: .*{cause}.*\n", done.stderr)
    assert not (tmp_path / name).exists()


def test_a_player_who_is_not_understood_tries_again_and_then_types():
    speech, inbox, uttered, shown = Speech(None, print), Inbox(), [], []
    talk = Conversation(Start(default_theme(), Chance(1)))
    player = DemoPlayer(speech, inbox, uttered.append, shown.append)
    player.happened([], talk)
    for _ in range(3):
        player.waiting(talk.expect)
    speech.close()
    assert shown == ["Player: Roll!", "Player: Roll!", "Player, typing: roll"]
    assert len(uttered[0]) != len(uttered[1])
    assert inbox.get_nowait() == Typed("roll")
