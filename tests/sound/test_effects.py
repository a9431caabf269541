import numpy as np
import pytest

from audio.make import SOFT, all_effects
from voicegame.shipped import shipped_folder
from voicegame.sound.effects import effect
from voicegame.sound.samples import PLAYING_RATE

FILES = sorted(file.stem for file in shipped_folder("audio").glob("*.flac"))


def loudest_decibels(samples):
    window = min(PLAYING_RATE // 10, len(samples))
    return 10 * np.log10(np.convolve(samples**2, np.ones(window) / window, "valid").max())


def spectrum(samples):
    return np.fft.rfftfreq(PLAYING_RATE * 2, 1 / PLAYING_RATE), np.abs(np.fft.rfft(samples, PLAYING_RATE * 2)) ** 2


def test_the_files_are_just_what_the_script_makes():
    made = all_effects()
    assert sorted(made) == FILES
    for name, wave in made.items():
        np.testing.assert_allclose(effect(name), wave, atol=1e-4, err_msg=name)


@pytest.mark.parametrize("name", FILES)
def test_an_effect_is_short_and_as_loud_as_its_fellows(name):
    samples = effect(name)
    assert len(samples) <= 2 * PLAYING_RATE
    assert loudest_decibels(samples) == pytest.approx(-28 if name in SOFT else -22, abs=1.5)
    assert np.abs(samples).max() <= 0.51


@pytest.mark.parametrize("name", FILES)
def test_an_effect_has_no_click(name):
    samples = effect(name)
    assert np.abs(samples[[0, 1, -2, -1]]).max() < 0.002
    window = np.hanning(128)
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, 128), 128)[::32]
    above_10_khz = np.abs(np.fft.rfft(frames * window))[:, 58:]  # where only a jump in the wave puts anything
    assert above_10_khz.max() < 0.02


def test_the_counting_steps_rise():
    pitches = [hertz[power.argmax()] for hertz, power in (spectrum(effect(f"step-{n}")) for n in range(1, 11))]
    assert all(np.diff(pitches) > 0)


def test_each_face_has_a_motif_unlike_the_others():
    shapes = np.array([spectrum(effect(name))[1] ** 0.5 for name in ["wild", *(f"hero-{n}" for n in range(5))]])
    assert (np.corrcoef(shapes) - np.eye(6)).max() < 0.8
