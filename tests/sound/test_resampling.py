import numpy as np
import pytest

from voicegame.sound.resampling import Resampler


def converted(pitch, from_rate, to_rate, pieces):
    tone = np.sin(2 * np.pi * pitch * np.arange(from_rate) / from_rate).astype(np.float32)
    resampler = Resampler(from_rate, to_rate)
    return np.concatenate([resampler.convert(piece) for piece in np.array_split(tone, pieces)])


@pytest.mark.parametrize("rates", [(8000, 16000), (44100, 16000), (48000, 16000), (22050, 48000), (22050, 8000)])
def test_a_tone_stays_pure_however_it_is_cut(rates):
    sound = converted(1000, *rates, pieces=97)
    assert len(sound) == rates[1]
    assert np.allclose(sound, converted(1000, *rates, pieces=1), atol=1e-5)
    half = sound[rates[1] // 2 :]
    spectrum = np.abs(np.fft.rfft(half)) / len(half) * 2
    assert spectrum[500] == pytest.approx(1, abs=0.01) and np.delete(spectrum, 500).max() < 0.001


def test_a_tone_too_high_for_the_new_rate_is_removed():
    assert np.abs(converted(11_000, 48000, 16000, pieces=100)[100:]).max() < 0.001
