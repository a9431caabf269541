"""The real PortAudio, against a real sound server that misbehaves."""

import os
import time

import numpy as np
import pytest

from rigs.sound_server import RATE, STEP, wait_for
from voicegame.problem import Problem
from voicegame.sound.devices import microphone, watching
from voicegame.sound.devices.pair import Devices, find_device
from voicegame.sound.echo.delay import CERTAIN, find_echo
from voicegame.sound.mixer import Mixer, Track
from voicegame.sound.samples import PLAYING_RATE

pytestmark = [pytest.mark.slow, pytest.mark.realtime]

CHANGING_DEFAULT = """
import pathlib, sys
here = pathlib.Path(__file__).parent
sys.path.remove(str(here))
del sys.modules["sounddevice"]
import sounddevice

def initialize(really=sounddevice._initialize):
    really()
    sounddevice.default.device = sounddevice.query_devices((here / "default").read_text() or "default")["index"]

sounddevice._initialize = initialize
initialize(lambda: None)
"""


def hiss(seconds, rate=PLAYING_RATE):
    return np.random.default_rng(0).normal(0, 0.1, round(seconds * rate)).astype(np.float32)


class Rig:
    def __init__(self, server, mic=None, speaker=None, listen=True):
        self.server, self.mixer, self.news = server, Mixer(), []
        self.devices = Devices(self.mixer, mic, speaker, self.news.append, listen)
        self.devices.start()

    def told(self, device, working, words=""):
        def latest():
            news = [each for each in self.news if each.device == device]
            return news and news[-1].working == working and words in news[-1].message

        return wait_for(latest, 40)

    def plays(self):
        def is_heard():
            start = len(self.server.played)
            self.mixer.play(hiss(0.3), Track.VOICE).done.wait(10)
            time.sleep(0.5)
            return any(step.std() > 0.03 for step in self.server.played[start:])

        return wait_for(is_heard, 40)

    def hears(self):
        def is_heard():
            self.server.say(hiss(0.3, RATE))
            return any(capture.microphone.std() > 0.05 for capture in iter(lambda: self.devices.read(0), None))

        return wait_for(is_heard, 40)


@pytest.fixture
def rig(server):
    rigs = []

    def start(**names):
        rigs.append(Rig(server, **names))
        return rigs[-1]

    yield start
    for each in rigs:
        each.devices.close()


def test_sound_goes_out_and_comes_in_and_nothing_is_printed(server, rig, capfd):
    server.start()
    game = rig()
    assert game.plays() and game.hears()
    assert capfd.readouterr() == ("", "")


def test_the_reference_comes_before_its_echo(server, rig):
    server.echo = 0.3
    server.start()
    game = rig()
    game.mixer.play(hiss(60), Track.VOICE)
    captures = []

    def echo():
        captures.extend(iter(lambda: game.devices.read(0), None))
        if sum(len(each.microphone) for each in captures) > 3 * RATE:
            heard = np.concatenate([each.microphone for each in captures])
            delay, certainty = find_echo(heard, np.concatenate([each.reference for each in captures]))
            return certainty > CERTAIN and 0 < delay < RATE
        return False

    assert wait_for(echo, 40)
    assert any(each.narrating for each in captures)


def test_a_device_that_is_closed_and_opened_again_has_a_gap_and_no_fault(server, rig):
    server.start()
    devices = (game := rig()).devices
    assert not wait_for(lambda: devices.read(0.1, eager=False)).after_gap
    devices.microphone.set_open(False)
    wait_for(lambda: devices.read(0.5) is None)
    assert not devices.can_listen
    devices.microphone.set_open(True)
    assert wait_for(lambda: devices.read(0.1)).after_gap and devices.can_listen and game.news == []


def test_devices_that_are_missing_at_first_are_used_when_they_come(server, rig, capfd):
    game = rig()
    assert game.told("microphone", False, "can't find") and game.told("loudspeaker", False, "can't find")
    assert not game.devices.can_play and not game.devices.can_listen
    assert game.mixer.play(hiss(60), Track.VOICE).done.is_set()
    server.start()
    assert game.told("microphone", True) and game.told("loudspeaker", True)
    assert game.plays() and game.hears()
    assert capfd.readouterr() == ("", "")


def test_the_loudspeaker_plays_with_no_microphone(server, rig):
    server.configure(microphone=False)
    server.start()
    game = rig()
    assert game.told("microphone", False, "can't find") and game.plays()


def test_the_microphone_hears_with_no_loudspeaker(server, rig):
    server.configure(loudspeaker=False)
    server.start()
    game = rig()
    assert game.told("loudspeaker", False, "can't find") and game.hears()


def test_missing_portaudio_is_named(server, rig, tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    game = rig()
    assert game.told("microphone", False, "PortAudio") and game.told("loudspeaker", False, "PortAudio")
    with pytest.raises(Problem, match="PortAudio"):
        find_device("microphone", "table")


def test_a_portaudio_that_will_not_start_counts_as_no_device(server, rig, tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise Exception('Error initializing PortAudio')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert rig().told("loudspeaker", False, "can't find")


@pytest.mark.parametrize(("harm", "cure"), [("stop", "start"), ("freeze", "thaw")])
def test_a_server_that_dies_or_stalls_holds_nobody_up_and_is_used_again(server, rig, harm, cure):
    server.start()
    game = rig()
    assert game.plays() and game.hears()
    long_sound = game.mixer.play(hiss(300), Track.VOICE)
    getattr(server, harm)()
    assert game.told("microphone", False) and game.told("loudspeaker", False)
    assert long_sound.done.is_set()
    getattr(server, cure)()
    assert game.told("microphone", True) and game.told("loudspeaker", True)
    assert game.plays() and game.hears()


def test_a_muted_microphone_is_noticed(server, rig):
    server.start()
    server.control("set-source-mute", "in", "1")
    game = rig()
    assert game.told("microphone", False, "only silence")
    server.control("set-source-mute", "in", "0")
    assert game.told("microphone", True) and game.hears()


def test_a_microphone_replaced_by_the_loudspeakers_monitor_is_noticed(server, rig):
    server.start()
    game = rig()
    assert game.hears()
    server.unplug_microphone()
    assert wait_for(lambda: game.plays() and not game.devices.can_listen, 60)
    assert game.told("microphone", False, "plug")
    server.plug_in_microphone()
    assert game.told("microphone", True) and game.hears()


def test_a_device_is_found_by_part_of_its_name(server):
    server.start()
    server.add_loudspeaker("Desk-Speaker")
    assert find_device("microphone", " TABLE ") == "Table-Microphone"
    assert find_device("loudspeaker", "desk") == "Desk-Speaker"
    with pytest.raises(Problem, match=r'more than one loudspeaker .* "Shelf-Speaker", "Desk-Speaker"'):
        find_device("loudspeaker", "speaker")
    with pytest.raises(Problem, match=r'no microphone has "headset" .* "Table-Microphone", "default"'):
        find_device("microphone", "headset")


def test_the_default_stands_in_for_the_chosen_device_until_it_is_back(server, rig, monkeypatch):
    monkeypatch.setattr(watching, "CHOSEN_SECONDS", 0.5)
    server.start()
    game = rig(speaker="desk")
    assert game.told("loudspeaker", True, "the usual one") and game.plays()
    server.add_loudspeaker("Desk-Speaker")
    assert game.told("loudspeaker", True, "is back")
    assert wait_for(lambda: server.loudspeakers_in_use() == ["other"])


def test_another_device_is_chosen_while_the_game_runs(server, rig):
    server.start().add_loudspeaker("Desk-Speaker")
    game = rig()
    assert game.plays()
    game.devices.loudspeaker.choose("Desk-Speaker")
    assert wait_for(lambda: server.loudspeakers_in_use() == ["other"])
    game.devices.loudspeaker.choose(None)
    assert game.plays() and game.news == []


def test_the_sound_server_moves_the_game_to_headphones(server, rig):
    server.start()
    assert rig().plays()
    server.add_loudspeaker("Headphones")
    server.control("set-default-sink", "other")
    assert wait_for(lambda: server.loudspeakers_in_use() == ["other"])


def test_where_streams_stay_put_the_game_moves_to_headphones_and_back(server, rig, monkeypatch, tmp_path):
    """As on Windows and macOS. PortAudio is the real one, but a file says which device is its default."""
    (tmp_path / "sounddevice.py").write_text(CHANGING_DEFAULT)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(watching, "SYSTEM_MOVES_STREAMS", False)
    monkeypatch.setattr(watching, "DEFAULTS_SECONDS", 0.3)
    server.start().add_loudspeaker("Headphones")
    with (server.folder / "asound.conf").open("a") as devices:
        devices.write("pcm.built_in { type pulse device out }\npcm.headphones { type pulse device other }\n")
    (tmp_path / "default").write_text("built_in")
    game = rig(listen=False)
    assert game.plays()
    (tmp_path / "default").write_text("headphones")
    assert wait_for(lambda: server.loudspeakers_in_use() == ["other"])
    (tmp_path / "default").write_text("built_in")
    assert game.plays() and game.news == []


@pytest.mark.parametrize("fault", ["inverted", "buzzing"])
def test_a_stereo_microphone_with_a_bad_channel_is_heard(server, rig, fault):
    buzz = 0.2 * np.sign(np.sin(np.arange(STEP) * 2 * np.pi / STEP))
    server.wiring = lambda air: [-air if fault == "inverted" else buzz, air]
    server.start()
    game = rig()
    assert wait_for(lambda: (capture := game.devices.read(0)) and capture.microphone.std() < 0.002)
    assert game.hears()


def test_a_noise_gate_is_not_taken_for_a_muted_microphone_again(server, rig, monkeypatch):
    monkeypatch.setattr(microphone, "ZEROS_SECONDS", 1)
    server.wiring = lambda air: [air * (air.std() > 0.01)]
    server.start()
    game = rig()
    assert game.told("microphone", False, "only silence") and game.hears() and game.told("microphone", True)
    steps, news = len(server.played), len(game.news)
    wait_for(lambda: len(server.played) > steps + 250)
    assert len(game.news) == news


def test_closing_does_not_wait_for_a_stalled_server(server, rig):
    server.start()
    game = rig()
    assert game.plays()
    server.freeze()
    game.devices.close()
    assert game.mixer.play(hiss(60), Track.VOICE).done.is_set()
    server.thaw()
    assert wait_for(lambda: not server.control("list", "short", "sink-inputs"))
