"""`voicegame check` as a parent runs it, in a room with a real sound server."""

import os
import subprocess

import pytest

from rigs.running import VOICEGAME
from rigs.sound_server import SoundServer
from rigs.speaking import any_recognizers, synthesize, voice_file, vosk_folder
from voicegame.storage.settings import SettingsFile

pytestmark = [pytest.mark.slow, pytest.mark.realtime]


@pytest.fixture
def server():
    any_recognizers(), voice_file()
    with SoundServer(echo=0.3) as server:
        yield server


def check(server, *options, loudness=1.0):
    """Says what is asked for. Returns the status, and everything printed."""
    speech = {words: synthesize(words) for words in ("roll the dice", "keep the Hulks", "score Wolverine")}
    with subprocess.Popen(
        [*VOICEGAME, "check", *options],
        env={**os.environ, **server.environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        printed = ""
        for line in map(bytes.decode, process.stdout):
            printed += line
            if line.startswith('Say "'):
                server.say(loudness * speech[line.split('"')[1]])
    return process.returncode, printed


def test_a_good_room_passes_and_the_devices_are_remembered(server):
    server.start()
    for _ in range(3):  # a busy machine loses sound, which the check is right to complain of
        status, printed = check(server, "--mic", "table", "--speaker", "SHELF")
        if status == 0:
            break
    assert status == 0 and "All is well" in printed, printed
    assert "Table-Microphone (chosen)" in printed and "the loudspeaker works" in printed
    assert printed.count("Level: good") >= 2 and "\r" not in printed
    settings = SettingsFile().load()
    assert (settings.mic, settings.speaker) == ("Table-Microphone", "Shelf-Speaker")


def test_clipping_a_strong_echo_and_a_missing_model_are_all_named(server, tmp_path):
    server.echo = 25
    server.start()
    status, printed = check(server, "--model", str(tmp_path / "nowhere"), loudness=20)
    assert status == 1
    assert "clipped" in printed and "echo is strong" in printed and "nowhere" in printed, printed


def test_a_muted_microphone_is_named(server):
    server.start()
    server.control("set-source-mute", "in", "1")
    status, printed = check(server)
    assert status == 1 and "only silence" in printed and "gate" not in printed, printed


def test_talk_a_bad_channel_and_a_missing_recognizer_are_all_named(server, tmp_path):
    server.background = 0.05 * synthesize("And now the weather, with rain in the north.", pitch=0.8)
    server.wiring = lambda air: [air, -air]
    server.start().environment["VOICEGAME_CACHE"] = str(tmp_path)
    status, printed = check(server, "--model", str(vosk_folder()))
    assert status == 1
    assert "television" in printed and "is inverted" in printed and "Moonshine" in printed, printed
    assert "can't learn how a child talks" in printed


def test_a_noise_gate_is_named_and_is_not_called_muted(server):
    server.echo, server.wiring = 0, lambda air: [air * (air.std() > 0.005)]
    server.start()
    status, printed = check(server)
    assert status == 1 and "noise gate" in printed and "only silence" not in printed, printed


def test_with_no_devices_both_are_named(server):
    status, printed = check(server)
    assert status == 1 and "can't find a microphone" in printed and "can't find a loudspeaker" in printed, printed


def test_a_name_that_fits_no_device_is_refused_in_one_line(server):
    server.start()
    status, printed = check(server, "--mic", "headset")
    assert status == 2 and printed.count("\n") == 1 and "Table-Microphone" in printed
    assert SettingsFile().load().mic is None
