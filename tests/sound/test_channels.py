import numpy as np
import pytest

from voicegame.sound.channels import ChannelPicker

RATE = 16_000
TIMES = np.arange(6 * RATE) / RATE


def hiss(level, seed):
    return np.random.default_rng(seed).normal(0, level, len(TIMES))


def words(level):
    return level * np.sin(2 * np.pi * 300 * TIMES) * (TIMES % 3 > 1) * (TIMES % 3 < 1.6)


def picked(*channels):
    picker, sound = ChannelPicker(RATE), np.stack(channels, axis=1).astype(np.float32)
    return np.concatenate([picker.pick(block) for block in np.split(sound, len(sound) // 160)])


GOOD = words(0.1) + hiss(0.001, 0)
BAD = {
    "buzzing": 0.1 * np.sign(np.sin(2 * np.pi * 50 * TIMES)),
    "fluttering": 0.1 * np.sign(np.sin(2 * np.pi * 100 * TIMES)) * (TIMES % 0.1 < 0.07),
    "humming over the voice": GOOD + 0.05 * np.sin(2 * np.pi * 60 * TIMES),
    "hissing": hiss(0.05, 1),
    "dead": 0 * TIMES,
    "dead but for its own noise": hiss(0.00005, 1),
    "stuck": 0.5 + 0 * TIMES,
    "crackling": hiss(0.0001, 1) + (np.arange(len(TIMES)) % 7000 == 3000),
}


@pytest.mark.parametrize("fault", BAD)
@pytest.mark.parametrize("order", [1, -1])
def test_the_good_channel_is_used_from_the_start(fault, order):
    assert np.allclose(picked(*[GOOD, BAD[fault]][::order])[160:], GOOD[160:], atol=1e-6)


def test_an_inverted_channel_cancels_nothing():
    assert np.allclose(np.abs(picked(GOOD, -GOOD)), np.abs(GOOD), atol=1e-6)


def test_it_stays_with_one_of_two_good_channels():
    other = words(0.13) + hiss(0.001, 2)
    sound = picked(GOOD, other)[160:]
    assert any(np.allclose(sound, each[160:], atol=1e-6) for each in (GOOD, other))


@pytest.mark.parametrize("fault", ["buzzing", "dead"])
@pytest.mark.parametrize("order", [1, -1])
def test_it_leaves_a_channel_that_goes_bad(fault, order):
    failing = np.where(TIMES < 1.8, GOOD, BAD[fault])
    assert np.allclose(picked(*[GOOD, failing][::order])[4 * RATE :], GOOD[4 * RATE :], atol=1e-6)
