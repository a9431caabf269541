"""The one policy, on evidence that is written out."""

import pytest

from voicegame.commands.attention import Verdict, attend, may_be_a_try
from voicegame.commands.manner import Manner, Voice
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.parser import Parser
from voicegame.themes.loading import default_theme

PARSER = Parser(default_theme())
CHOICE, ROLL, YES_NO = map(Moment, (Expect.CHOICE, Expect.ROLL, Expect.YES_NO))


def verdict(text, moment, confidence, **voice):
    manner = Manner(spoken=True, confidence=confidence, meant=confidence, words=text, voice=Voice(**voice))
    return attend(PARSER.parse(text, moment.expect), manner, moment)


@pytest.mark.parametrize(
    ("text", "moment", "confidence", "expected"),
    [
        ("roll", ROLL, 0.55, Verdict.ACT),
        ("roll", CHOICE, 0.55, Verdict.ASK),
        ("keep hulk", CHOICE, 0.7, Verdict.ACT),
        ("score hulk", CHOICE, 0.7, Verdict.ASK),
        ("keep hulk", Moment(Expect.CHOICE, last_roll=True), 0.7, Verdict.ASK),
        ("no", YES_NO, 0.7, Verdict.ACT),
        ("no", Moment(Expect.YES_NO, grave=True), 0.7, Verdict.MISS),
        ("score hulk", CHOICE, 0.02, Verdict.IGNORE),
    ],
)
def test_the_dearer_the_mistake_the_higher_the_bar(text, moment, confidence, expected):
    assert verdict(text, moment, confidence) is expected


@pytest.mark.parametrize(
    ("voice", "expected"),
    [
        ({}, Verdict.ACT),
        ({"damaged": True}, Verdict.ASK),
        ({"amid_talk": True}, Verdict.ASK),
        ({"distant": True}, Verdict.IGNORE),
    ],
)
def test_a_poor_sound_needs_more(voice, expected):
    assert verdict("keep hulk", CHOICE, 0.72, **voice) is expected


@pytest.mark.parametrize(("confidence", "tried"), [(0.01, False), (0.1, True)])
def test_words_that_fall_short_of_a_question_may_still_be_a_try(confidence, tried):
    manner = Manner(spoken=True, confidence=confidence, meant=confidence)
    assert attend(None, manner, CHOICE) is Verdict.IGNORE
    assert may_be_a_try(None, manner, CHOICE) is tried
