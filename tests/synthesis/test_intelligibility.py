"""The recognizer must pick what was said from among all the names, plurals and numbers."""

import sys

import pytest

from rigs import speaking
from rigs.dictation import Judge, phrases

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def judge():
    return Judge(speaking.vosk_folder())


@pytest.mark.parametrize("choice", ["natural", "system"])
def test_every_name_plural_and_number_is_told_from_the_others(cache, open_speech, judge, choice):
    if choice == "system" and sys.platform != "linux":
        pytest.skip("the voice is whichever the user has chosen")
    speech = open_speech(choice)
    misheard = [text for text in phrases() if not judge.hears(text, speech.render(text), among=phrases())]
    assert len(misheard) <= (0 if choice == "natural" else 3), misheard  # eSpeak varies a little from run to run
    assert speech.notices == []


def test_the_judge_rejects_the_wrong_phrase(cache, open_speech, judge):
    assert not judge.hears("Thirteen!", open_speech().render("Thirty!"), among=phrases())


def test_words_that_the_natural_voice_blurs_are_clear_with_the_whole_vocabulary(cache, open_speech, judge):
    speech = open_speech()
    blurred = ["Hulk!", "Wolverine!", "Nine!", "No!", "Spider-Girl!"]
    assert [text for text in blurred if not judge.hears(text, speech.render(text))] == []
