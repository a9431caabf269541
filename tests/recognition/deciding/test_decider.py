"""Close calls, from readings that are written out: speech can't be made to land just between two verdicts."""

from dataclasses import replace

import pytest

from tests.recognition.scenes import CHOICE, THEME
from voicegame.commands.attention import Verdict
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.notation import plain_form
from voicegame.commands.parser import Parser
from voicegame.recognition.deciding.confidence import fitted_confidence
from voicegame.recognition.deciding.decider import Decider
from voicegame.recognition.deciding.evidence import Evidence
from voicegame.recognition.deciding.hypotheses import Hypotheses
from voicegame.recognition.endpointer import UNFINISHED, closing_silence
from voicegame.recognition.expecting.vocabulary import Vocabulary
from voicegame.recognition.recognizers.interface import Reading
from voicegame.recognition.segmenting.frames import Pitch
from voicegame.recognition.segmenting.utterance import Acoustics, Talk

PARSER = Parser(THEME)
CHILD = Acoustics(0.6, 1, Pitch(280, 0.95), 0.1, 0.001, 0.95, 0.999, 0.001, cut=False, talk=None, over_talk=False)
DICE = Moment(Expect.DICE, real_dice=True)


@pytest.fixture(scope="module")
def decision(model):
    hypotheses = Hypotheses(PARSER, THEME)
    vocabulary = Vocabulary(model, THEME, {})

    def of(lags, moment=CHOICE, **sound):
        heard = hypotheses.of(
            [Reading(text, -lag) for text, lag in lags.items()], vocabulary, [], moment, over_talk=False
        )
        evidence = Evidence(THEME, moment, replace(CHILD, **sound), (heard,))
        return Decider(PARSER, hypotheses, fitted_confidence()).decision(evidence)

    return of


def test_the_weaker_the_name_the_less_is_done(decision):
    strong, middling, weak = (
        decision(lags) for lags in ({"storm": 0}, {"warm": 0, "storm": 1}, {"warm": 0, "storm": 9})
    )
    assert strong.confidence > middling.confidence > weak.confidence
    assert strong.verdict is Verdict.ACT and weak.verdict is not Verdict.ACT


@pytest.mark.parametrize("reason", [{"talk": Talk(0.1, 280, 0.4, endless=False)}, {"moment": Moment(Expect.ROLL)}])
def test_a_name_is_believed_less_when_talk_is_likelier(decision, reason):
    readings = {"storm": 0, "warm": 2}
    assert decision(readings, **reason).confidence < decision(readings).confidence


def test_of_two_names_that_are_close_the_allowed_one_wins(decision):
    readings = {"storm": 0, "hulk": 0}
    assert decision(readings).verdict is not Verdict.ACT
    for face, name in enumerate(["hulk", "storm"]):
        chosen = decision(readings, replace(CHOICE, likely_heroes=frozenset({face})))
        assert plain_form(chosen.command, THEME) == f"keep {name}"


def test_two_ways_to_say_the_same_are_no_rivals(decision):
    assert decision({"the hulks": 0, "keep hulks": 0.1}).verdict is Verdict.ACT


@pytest.mark.parametrize(
    ("text", "moment", "waits"),
    [
        *(("score", CHOICE, True), ("keep hulk and", CHOICE, True), ("roll", CHOICE, False), ("hulk", CHOICE, False)),
        *(("three hulks", DICE, True), ("three hulks and a", DICE, True), ("three hulks two storms", DICE, False)),
        ("two storms", replace(DICE, dice_wanted=2), False),
    ],
)
def test_only_an_unfinished_sentence_gets_the_long_wait(decision, text, moment, waits):
    assert (closing_silence(decision({text: 0}, moment), moment) == UNFINISHED) is waits
