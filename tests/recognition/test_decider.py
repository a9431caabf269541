"""Close calls, from readings that are written out: speech can't be made to land just between two verdicts."""

import pytest

from voicegame.commands.moment import Expect, Moment
from voicegame.commands.notation import plain_form
from voicegame.commands.parser import Parser
from voicegame.recognition.deciding.decider import Decider, Evidence
from voicegame.recognition.deciding.hypotheses import Hypotheses
from voicegame.recognition.endpointer import UNFINISHED, closing_silence
from voicegame.recognition.outcomes import Verdict
from voicegame.recognition.recognizers.vocabulary import Vocabulary
from voicegame.recognition.recognizers.vosk import Reading
from voicegame.themes.loading import default_theme

THEME = default_theme()
CHOICE = Moment(Expect.CHOICE)


@pytest.fixture(scope="module")
def decision(model):
    parser = Parser(THEME)
    hypotheses = Hypotheses(parser, Vocabulary(model, THEME))

    def of(lags, moment=CHOICE, after_talk=False, childlike=1.0):
        heard = hypotheses.of([Reading(text, -lag) for text, lag in lags.items()], [], moment)
        return Decider(parser, hypotheses).decision(Evidence([heard], after_talk, childlike), moment)

    return of


@pytest.mark.parametrize(
    ("lag", "verdict"), [(5, Verdict.ACT), (6.5, Verdict.ASK), (8, Verdict.MISS), (9.5, Verdict.IGNORE)]
)
def test_the_weaker_the_name_the_less_is_done(decision, lag, verdict):
    assert decision({"warm": 0, "storm": lag}).verdict is verdict


@pytest.mark.parametrize("reason", [{"after_talk": True}, {"childlike": 0.0}, {"moment": Moment(Expect.ROLL)}])
def test_a_weak_name_is_not_obeyed_when_talk_is_likelier(decision, reason):
    assert decision({"warm": 0, "storm": 5}, **reason).verdict is not Verdict.ACT


def test_a_negation_outweighs_the_benefit_of_doubt(decision):
    assert decision({"dog keep storm": 0, "keep storm": 3}).verdict is Verdict.ACT
    assert decision({"don't keep storm": 0, "keep storm": 3}).command is None


def test_two_names_that_are_close_are_asked_about_unless_one_is_forbidden(decision):
    readings = {"storm": 0, "hulk": 0.3}
    assert decision(readings).verdict is Verdict.ASK
    only_hulk = decision(readings, Moment(Expect.CHOICE, likely_heroes=frozenset({0})))
    assert (only_hulk.verdict, plain_form(only_hulk.command, THEME)) == (Verdict.ACT, "keep hulk")


def test_two_ways_to_say_the_same_are_no_rivals(decision):
    assert decision({"the hulks": 0, "keep hulks": 0.1}).verdict is Verdict.ACT


def test_a_roll_is_less_likely_when_none_is_left(decision):
    readings = {"roll the storms": 0, "hold the storms": 1.4}
    assert plain_form(decision(readings).command, THEME) == "keep storm"
    readings = {"roll the storms": 0, "hold the storms": 2.8}
    assert plain_form(decision(readings).command, THEME) == "reroll storm"
    assert plain_form(decision(readings, Moment(Expect.CHOICE, last_roll=True)).command, THEME) == "keep storm"


@pytest.mark.parametrize(
    ("text", "waits"), [("score", True), ("keep hulk and", True), ("roll", False), ("hulk", False)]
)
def test_only_an_unfinished_sentence_gets_the_long_wait(decision, text, waits):
    assert (closing_silence(decision({text: 0}), CHOICE) == UNFINISHED) is waits
