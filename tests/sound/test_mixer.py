import numpy as np

from voicegame.sound.mixer import FADE_FRAMES, Mixer, Track
from voicegame.sound.samples import PLAYING_RATE


def steady(level, frames=PLAYING_RATE):
    return np.full(frames, level, np.float32)


def test_tracks_are_added_each_at_its_own_volume():
    mixer = Mixer()
    mixer.set_volume(Track.EFFECTS, 0.5)
    mixer.play(steady(0.1), Track.VOICE)
    mixer.play(steady(0.4), Track.EFFECTS)
    assert np.allclose(mixer.pull(100), 0.3)


def test_a_sound_is_done_when_its_last_sample_is_taken():
    mixer = Mixer()
    playing = mixer.play(steady(0.1, 150), Track.VOICE)
    mixer.pull(100)
    assert mixer.narrating and not playing.done.is_set() and playing.remaining() == 50 / PLAYING_RATE
    assert np.count_nonzero(mixer.pull(100)) == 50
    assert playing.done.is_set() and not mixer.busy
    assert not mixer.pull(100).any() and not mixer.narrating


def test_a_hush_fades_the_voice_without_a_click_and_leaves_the_effects():
    mixer = Mixer()
    voice, effect = mixer.play(steady(0.5), Track.VOICE), mixer.play(steady(0.1), Track.EFFECTS)
    before = mixer.pull(100)
    mixer.stop(Track.VOICE)
    after = mixer.pull(2 * FADE_FRAMES)
    assert voice.done.is_set() and not effect.done.is_set()
    assert np.abs(np.diff(np.concatenate([before, after]))).max() < 0.01
    assert np.allclose(after[FADE_FRAMES:], 0.1)


def test_a_change_of_volume_makes_no_click():
    mixer = Mixer()
    mixer.play(steady(0.5), Track.VOICE)
    before = mixer.pull(200)
    mixer.set_volume(Track.VOICE, 0.2)
    sound = np.concatenate([before, mixer.pull(200), mixer.pull(200)])
    assert np.abs(np.diff(sound)).max() < 0.01 and np.isclose(sound[-1], 0.1)


def test_a_loud_sum_stays_within_full_scale():
    mixer = Mixer()
    for _ in range(3):
        mixer.play(steady(-0.7), Track.EFFECTS)
    assert -1 <= mixer.pull(100).min() < -0.9


def test_nobody_waits_for_an_empty_sound_or_a_missing_loudspeaker():
    mixer = Mixer()
    assert mixer.play(steady(0.1, 0), Track.VOICE).done.is_set()
    playing = mixer.play(steady(0.1), Track.VOICE)
    mixer.set_connected(False)
    assert playing.done.is_set() and mixer.play(steady(0.1), Track.VOICE).done.is_set()
