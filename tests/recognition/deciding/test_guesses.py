"""Wordings that nobody listed."""

import pytest

from tests.recognition.scenes import CHILD, CHOICE, THEME, scene, settled
from voicegame.commands.attention import Verdict
from voicegame.commands.command import Verb
from voicegame.commands.familiarity import strange_pairs, strange_words
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.parser import Parser
from voicegame.recognition.deciding.hypotheses import Hypotheses
from voicegame.recognition.expecting.vocabulary import Vocabulary
from voicegame.recognition.recognizers.interface import Reading

PARSER, ROLL = Parser(THEME), Moment(Expect.ROLL)


@pytest.fixture(scope="module")
def guesses(model):
    hypotheses = Hypotheses(PARSER, THEME)
    vocabulary = Vocabulary(model, THEME, {})

    def of(lags, moment=CHOICE):
        heard = hypotheses.of(
            [Reading(text, -lag) for text, lag in lags.items()], vocabulary, [], moment, over_talk=False
        )
        return {each.command.verb for each in heard if each.guessed}

    return of


@pytest.mark.parametrize(("text", "verb"), [("wait", Verb.PAUSE), ("let me", Verb.ME), ("go ahead", Verb.ME)])
def test_words_that_may_start_a_command_may_also_be_all_that_is_said(guesses, text, verb):
    assert PARSER.unfinished(text)
    assert guesses({text: 0}, ROLL) == {verb}


def test_the_start_of_a_move_is_not_guessed_at(guesses):
    assert guesses({"keep three": 0}) == set()


def test_only_a_reading_that_is_likelier_than_any_wording_is_guessed_at(guesses):
    assert guesses({"no hulk please": 0, "now hulk please": 1}) == {Verb.AVOID}
    assert guesses({"now hulk please": 0, "no hulk please": 1}) == set()


def test_talk_of_other_things_is_stranger_than_a_saying():
    saying, talk = map(PARSER.shape, ("can I have both", "we were both at the dentist"))
    assert (strange_words(saying), strange_words(talk)) == (0, 1)
    assert strange_pairs(PARSER.shape("keep the Hulks")) == 0 < strange_pairs(saying) < strange_pairs(talk)


@pytest.mark.parametrize(
    ("text", "moment", "verbs"),
    [
        ("Hold on, I'm coming.", ROLL, [Verb.PAUSE]),
        ("Is that a good roll?", CHOICE, [Verb.HOW_GOOD]),
        ("We both went to the market.", CHOICE, []),
        ("The postman came again.", ROLL, []),
    ],
)
def test_a_saying_is_taken_up_and_talk_with_its_key_words_is_not(listener, text, moment, verbs):
    heard = settled(listener, scene(text, pitch=CHILD), moment)
    assert [each.command.verb for each in heard if each.verdict in (Verdict.ACT, Verdict.ASK)] == verbs
