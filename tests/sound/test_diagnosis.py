import numpy as np
import pytest

from voicegame.cli.check_meter import Meter
from voicegame.sound.devices.diagnosis import echo_troubles, levels, microphone_troubles
from voicegame.sound.devices.faults import Fault, explain


def hiss(level):
    return np.random.default_rng(0).normal(0, level, 48_000).astype(np.float32)


def word(level):
    return np.pad(level * np.sin(np.arange(8000) / 10), 20_000).astype(np.float32)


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
    troubles = microphone_troubles(levels(np.clip(word(voice) + hiss(noise), -1, 1)), levels(hiss(noise)).usual)
    assert len(troubles) == len(words)
    assert all(each in trouble for each, trouble in zip(words, troubles, strict=True))


def test_one_click_is_no_voice():
    sound = hiss(0.001)
    sound[5000] = 1
    assert "no voice" in microphone_troubles(levels(sound), -60)[0]


def test_only_a_strong_echo_is_a_trouble():
    assert echo_troubles(-50) == [] and "headphones" in echo_troubles(-20)[0]


@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_silence_points_to_the_permission_where_one_is_needed(system):
    assert "Privacy" in explain("microphone", Fault.ZEROS, system)


@pytest.mark.parametrize(("plain", "moves"), [(False, True), (True, False)])
def test_the_meter_moves_on_a_terminal_unless_it_is_to_be_plain(capsys, monkeypatch, plain, moves):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    meter = Meter(plain)
    meter.show(-30)
    meter.sum_up(levels(word(0.2)), -60)
    shown = capsys.readouterr().out
    assert ("#" * 15 in shown) == ("\r" in shown) == moves
    assert shown.endswith("Level: good, -17 dB.\n")
