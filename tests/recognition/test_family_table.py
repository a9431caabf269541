"""Several voices at one table: coaching, retries and song."""

from dataclasses import replace

import numpy as np
import pytest

from fitting.synthetic import effects
from rigs.speaking import synthesize
from tests.recognition.scenes import CHOICE, RATE, acted, scene, settled
from voicegame.commands.attention import Verdict
from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.outcomes import Settled

GROWN_UP, CHILD = 0.92, 1.4
ROLL = Moment(Expect.ROLL)


def in_a_room(sound):
    sound = np.pad(sound, (RATE // 2, 2 * RATE))
    return (sound + 0.0005 * np.random.default_rng(0).standard_normal(len(sound))).astype(np.float32)


@pytest.mark.parametrize(
    "parts",
    [
        ("Say keep Storm.",),
        ("You have to say,", 0.9, "score Wolverine."),
        ("Do you want,", 0.6, "Wolverine,", 0.6, "or Storm?"),
        ("My cousin is dressing up as,", 0.8, "Captain America."),
    ],
)
def test_a_sentence_that_only_ends_in_a_command_makes_no_move(listener, parts):
    assert acted(listener, scene(*parts, pitch=GROWN_UP)) == []


@pytest.mark.parametrize("pitch", [0.7, GROWN_UP])
def test_thanks_are_no_sign_of_coaching(listener, pitch):
    assert acted(listener, scene("No, thank you.", pitch=pitch), Moment(Expect.YES_NO)) == ["no"]


def test_a_sentence_that_was_left_open_goes_on_though_the_pitch_leaps(listener):
    start, end = scene("You have to say,", pitch=GROWN_UP, after=0.2), scene("score Wolverine.", pitch=CHILD)
    assert acted(listener, np.concatenate([start, end])) == []


def test_the_child_who_was_coached_is_obeyed_once(listener):
    coaching, answer = scene("Say keep Storm.", pitch=GROWN_UP, after=0.5), scene("Keep Storm!", pitch=CHILD)
    assert acted(listener, np.concatenate([coaching, answer])) == ["keep storm"]


@pytest.mark.parametrize(("pause", "moves"), [(0.3, 1), (1.0, 1), (3.5, 2)])
def test_a_command_that_is_said_again_at_once_is_one_move(listener, pause, moves):
    assert acted(listener, scene("Keep Storm!", pause, "Keep Storm!", pitch=CHILD)) == ["keep storm"] * moves


def test_with_a_television_on_the_same_command_can_be_given_for_the_next_roll(listener):
    commands = scene(3, "Keep Storm!", 6, "Keep Storm!", pitch=CHILD)
    talk = np.resize(synthesize("and then we all went down to the river to look at the boats"), len(commands))
    assert acted(listener, commands + 0.08 * talk) == ["keep storm"] * 2


def test_a_command_that_is_drawn_out_is_heard(listener):
    slow = effects.intoned(synthesize("Score Wolverine!", pitch=CHILD), lambda _, hertz: hertz, stretch=2.0)
    assert acted(listener, in_a_room(slow)) == ["score wolverine"]


@pytest.mark.parametrize("song", ["Row row row your boat.", "One, two, buckle my shoe."])
@pytest.mark.parametrize("moment", [ROLL, Moment(Expect.NUMBER)])
def test_a_song_is_left_alone(listener, song, moment):
    sung = effects.sung(synthesize(song, pitch=1.2), 240, np.random.default_rng(0))
    assert acted(listener, in_a_room(sung), moment) == []


def test_the_policy_is_told_what_the_same_voice_said_just_before(listener):
    heard = settled(listener, scene("The dog is fast asleep.", 1.6, "Score Wolverine."))[-1]
    earlier = heard.manner.earlier
    assert "dog" in earlier.words and earlier.same_voice > 0.5 and 1.2 < earlier.gap < 1.9
    assert heard.verdict is Verdict.ACT


def test_on_a_childs_turn_a_grown_up_needs_a_whole_command(listener):
    def verdicts(text):
        return [
            each.verdict for each in listener.feed(scene(text, pitch=GROWN_UP, after=3)) if isinstance(each, Settled)
        ]

    mayas = replace(CHOICE, player="Maya")
    assert len(acted(listener, scene("Keep Storm!", 3, "Score Wolverine!", pitch=CHILD, after=3), mayas)) == 2
    assert Verdict.ACT not in verdicts("Wolverine.")
    assert verdicts("Keep Wolverine.") == [Verdict.ACT]
    listener.expect(replace(CHOICE, player="Dad"))
    assert verdicts("Captain America.") == [Verdict.ACT]
