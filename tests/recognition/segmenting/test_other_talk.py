"""A player among other voices. The talk is the same synthetic voice, lowered; the player's is raised."""

import numpy as np
import pytest

from rigs.speaking import synthesize
from tests.recognition.scenes import CHILD, RATE, acted, scene, timeline
from voicegame.recognition.outcomes import Began
from voicegame.recognition.segmenting.frames import pitch_of

SENTENCES = (
    "The weather will stay dry in the north until late on Sunday evening.",
    "Police have closed the bridge while the repairs are carried out.",
    "And now we go over to our reporter at the harbour.",
)


def talk(seconds, decibels):
    sentences = [np.pad(synthesize(text, pitch=0.8), (0, RATE // 4)) for text in SENTENCES]
    return np.resize(np.concatenate(sentences), round(seconds * RATE)) * np.float32(10 ** (decibels / 20))


def over(background, *parts):
    player = scene(*parts, pitch=CHILD)
    return player + talk(len(player) / RATE, background)


@pytest.mark.parametrize("decibels", [-13, -20, -30])
def test_a_command_is_heard_over_a_television(listener, decibels):
    assert acted(listener, over(decibels, 3.0, "Score Wolverine.")) == ["score wolverine"]


@pytest.mark.parametrize(("gap", "loudness"), [(0.4, 1), (0.5, 0.15), (1.0, 0.1)])
def test_a_child_is_heard_just_after_a_loud_parent(listener, gap, loudness):
    parent = np.pad(synthesize(SENTENCES[0], pitch=0.8), (RATE // 2, 0))
    child = loudness * scene(gap - 0.4, "Keep the Storms.", pitch=CHILD)
    assert acted(listener, np.concatenate([parent, child])) == ["keep storm"]


def test_the_end_of_a_sentence_is_no_command(listener):
    assert acted(listener, scene("I told your brother last week that he must never", 0.35, "roll the dice.")) == []


def test_the_narrator_stops_giving_way_to_a_television_but_not_to_a_player(listener):
    sound = over(-20, 25.0, "Score Wolverine.")
    late = [time for time, each in timeline(listener, sound) if each == Began() and time > 12]
    assert len(late) == 1 and 25.3 < late[0] < 25.9


def test_a_room_full_of_talk_is_too_noisy_until_a_command_comes_through(listener):
    timeline(listener, talk(42, -15))
    assert listener.too_noisy
    listener.feed(over(-15, "Score Wolverine."))
    assert not listener.too_noisy


@pytest.mark.parametrize("hertz", [90, 220, 480])
def test_pitch_is_that_of_the_fundamental_even_when_it_is_weak(hertz):
    time = np.arange(RATE // 2) / RATE
    voice = sum(size * np.sin(2 * np.pi * hertz * n * time) for n, size in enumerate([0.5, 1, 0.8, 0.3], 1))
    assert pitch_of(voice.astype(np.float32)).hertz == pytest.approx(hertz, rel=0.03)


def test_a_player_who_was_missed_over_a_television_is_heard_at_the_next_try(listener):
    sound = over(-20, 3.0, "Where did the green one go now?", 2.0, "I can't find it anywhere.", 2.5, "Score Wolverine.")
    assert acted(listener, sound)[-1:] == ["score wolverine"]
