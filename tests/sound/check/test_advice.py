import sys

import numpy as np
import pytest

from rigs.speaking import synthesize
from voicegame.cli.check.bar import LevelBar
from voicegame.sound.check.advice import BAD_CHANNEL, GATE, echo_advice, microphone_advice
from voicegame.sound.check.levels import levels
from voicegame.sound.check.meter import Excerpt
from voicegame.sound.check.signs import share_of_talk
from voicegame.sound.devices.faults import Fault, explain
from voicegame.sound.effects import effect


def hiss(level):
    return np.random.default_rng(0).normal(0, level, 48_000).astype(np.float32)


def word(level):
    return np.pad(level * np.sin(np.arange(8000) / 10), 20_000).astype(np.float32)


def advice(*channels, noise=-60):
    return microphone_advice(Excerpt(np.stack(channels, axis=1), channels[0]), noise, talk_goes_on=False)


@pytest.mark.parametrize(
    ("voice", "noise", "words"),
    [
        (0.2, 0.001, []),
        (0.005, 0.0002, ["too quiet"]),
        (3.0, 0.001, ["clipped"]),
        (0.0, 0.001, ["no voice"]),
        (0.3, 0.03, ["noisy"]),
        (0.03, 0.006, ["noisy"]),
        (3.0, 0.03, ["clipped", "noisy"]),
    ],
)
def test_each_trouble_is_named(voice, noise, words):
    troubles = advice(np.clip(word(voice) + hiss(noise), -1, 1), noise=levels(hiss(noise)).usual)
    assert len(troubles) == len(words)
    assert all(each in trouble for each, trouble in zip(words, troubles, strict=True))


def test_one_click_is_no_voice():
    sound = hiss(0.001)
    sound[5000] = 1
    assert "no voice" in advice(sound)[0]


def test_a_bad_channel_is_named_and_a_good_one_is_not():
    good = word(0.2) + hiss(0.001)
    bad = {"inverted": -good, "buzzing": 0.05 * np.sign(np.sin(np.arange(48_000) / 50)), "dead": 0 * good}
    for fault, channel in bad.items():
        assert advice(good, channel) == [BAD_CHANNEL[fault]]
    assert advice(good, good) == advice(good, word(0.08) + hiss(0.002)[::-1]) == []


def test_a_noise_gate_is_named_and_a_quiet_microphone_is_not():
    assert advice(word(0.2), noise=-100) == advice(word(0.2) + hiss(0.00001), noise=-100) == [GATE]
    assert advice(word(0.2) + hiss(0.0001), noise=-80) == []


def test_faint_talk_is_told_from_noise_and_clatter():
    talk = np.resize(synthesize("And now the weather, with rain in the north."), 48_000)
    assert share_of_talk(0.03 * talk + hiss(0.0005)) > 0.7
    assert share_of_talk(hiss(0.02)) < 0.1 and share_of_talk(np.tile(effect("rattle"), 4)) < 0.1


def test_without_onnx_runtime_no_talk_is_found(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert share_of_talk(word(0.2)) == 0


def test_only_a_strong_echo_is_a_trouble():
    assert echo_advice(-50) == [] and "headphones" in echo_advice(-20)[0]


@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_silence_points_to_the_permission_where_one_is_needed(system):
    assert "Privacy" in explain("microphone", Fault.ZEROS, system)


@pytest.mark.parametrize(("plain", "moves"), [(False, True), (True, False)])
def test_the_meter_moves_on_a_terminal_unless_it_is_to_be_plain(capsys, monkeypatch, plain, moves):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    meter = LevelBar(plain)
    meter.show(-30)
    meter.sum_up(levels(word(0.2)), -60)
    shown = capsys.readouterr().out
    assert ("#" * 15 in shown) == ("\r" in shown) == moves
    assert shown.endswith("Level: good, -17 dB.\n")
