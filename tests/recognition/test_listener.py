"""The real recognizer and voice detector, on synthetic speech. Time is the sound's own, so no test needs a fast CPU."""

import numpy as np
import pytest

from rigs.speaking import both_recognizers
from tests.recognition.scenes import CHILD, RATE, acted, scene, settled, timeline
from voicegame.commands.attention import Verdict
from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.listener import Listener
from voicegame.recognition.outcomes import Began, Firm, Leaning, Settled, WentOn
from voicegame.themes.loading import default_theme, theme_from_names

THEME = default_theme()
CHOICE, ROLL, YES_NO, NUMBER = map(Moment, (Expect.CHOICE, Expect.ROLL, Expect.YES_NO, Expect.NUMBER))


PLAIN = ["roll", "roll all", "keep team", "score team", "undo", "repeat", "dice", "scores", "turn", "help", "card"]
PLAIN += ["spaces", "new game", "quit", "slower", "faster", "louder", "quieter", "less talking"]
PLAIN += ["more talking", "equal turns off", "gentle robot", "clever robot", "keep hulk", "score storm"]
INVITED = [
    *((CHOICE, text, text) for text in PLAIN),
    *((CHOICE, name, f"keep {hero.id}") for hero in THEME.heroes for name in (hero.name, hero.plural)),
    *((NUMBER, word, str(number)) for number, word in enumerate(["one", "two", "three", "four"], 1)),
    # This voice's lone "hint" and "pause" sound like "it" and "horse".
    (CHOICE, "a hint", "hint"),
    (CHOICE, "pause the game", "pause"),
    (CHOICE, "roll again", "roll"),
    (CHOICE, "keep two Hulks", "keep 2 hulk"),
    (CHOICE, "keep Hulk and Storm", "keep hulk storm"),
    (CHOICE, "team", "keep team"),
    (ROLL, "roll", "roll"),
    (ROLL, "how do I play", "how to play"),
    (ROLL, "equal turns", "equal turns on"),
    (YES_NO, "yes", "yes"),
    (YES_NO, "no", "no"),
    (YES_NO, "play again", "new game"),
    (YES_NO, "score Hulk", "score hulk"),
]


@pytest.mark.parametrize(("moment", "text", "command"), INVITED, ids=[text for _, text, _ in INVITED])
def test_what_the_narrator_invites_is_heard(listener, moment, text, command):
    assert acted(listener, scene(f"{text.capitalize()}.", after=1.5), moment) == [command]


@pytest.mark.parametrize(
    ("text", "command"),
    [("Keep the Wolverines!", "keep wolverine"), ("Gore dorm!", "score storm"), ("Teep dorm!", "keep storm")],
)
def test_a_small_child_is_heard(listener, text, command):
    assert acted(listener, scene(text, pitch=CHILD)) == [command]


@pytest.mark.parametrize("pitch", [1.0, CHILD, 1.4])
def test_a_shout_of_yahtzee_is_heard_when_the_dice_show_one(listener, pitch):
    moment = Moment(Expect.CHOICE, five_alike=True)
    assert acted(listener, scene("Yahtzee!", pitch=pitch), moment) == ["yahtzee"]


@pytest.mark.parametrize("text", ["I need a poo.", "I need to go poo.", "I have to pee."])
def test_a_child_who_needs_the_toilet_is_heard(listener, text):
    assert acted(listener, scene(text, pitch=CHILD), ROLL) == ["pause"]


@pytest.mark.parametrize(("text", "command"), [("Ben's card.", "card 2"), ("Read Ada's card.", "card 1")])
def test_a_players_name_is_heard_as_a_possessive(listener, text, command):
    assert acted(listener, scene(text, pitch=CHILD), Moment(Expect.ROLL, seats=("Ada", "Ben"))) == [command]


def test_a_small_child_is_heard_with_other_names():
    theme = theme_from_names("Lucy,Daddy,Rabbit,Grandma,Peter,Robin")
    assert acted(Listener(both_recognizers(), theme), scene("Keep wabbit!", pitch=CHILD), theme=theme) == [
        "keep rabbit"
    ]


@pytest.mark.parametrize(
    ("parts", "command"),
    [
        (("Score,", 1.5, "Wolverine."), "score wolverine"),
        (("I want to keep,", 1.2, "um,", 1.0, "the Storms."), "keep storm"),
        (("Keep the Storms,", 0.4, "and the Wolverine."), "keep storm wolverine"),
        (("Score Storm,", 0.4, "no, Wolverine!"), "score wolverine"),
        (("Roll, roll, roll!",), "roll"),
    ],
)
def test_a_hesitant_sentence_is_one_command(listener, parts, command):
    assert acted(listener, scene(*parts)) == [command]


@pytest.mark.parametrize("pitch", [1.0, CHILD])
@pytest.mark.parametrize(
    "text",
    [
        "Wolverine is the best one.",
        "Keep your feet on the floor.",
        "One, two, three!",
        "Could you pass me the potatoes?",
    ],
)
def test_talk_gets_nothing(listener, text, pitch):
    assert {each.verdict for each in settled(listener, scene(text, pitch=pitch))} == {Verdict.IGNORE}


@pytest.mark.parametrize("text", ["No, don't roll the dice.", "Don't keep the Storms.", "Don't score Hulk."])
def test_a_command_that_is_negated_is_not_obeyed(listener, text):
    assert acted(listener, scene(text, pitch=CHILD)) == []


def test_a_move_that_is_never_finished_is_answered_and_no_hero_is_made_up(listener):
    (heard,) = settled(listener, scene("I want to keep the"))
    assert heard.verdict is not Verdict.IGNORE and not (heard.command and heard.command.picks)


def test_a_command_after_talk_is_heard(listener):
    assert acted(listener, scene("I think it is going to rain tonight.", 1.0, "Score Storm.")) == ["score storm"]


def test_a_long_command_in_one_breath_is_heard(listener):
    sound = scene("Can I keep the Captain Americas and the Spider Girls please?", pitch=CHILD)
    assert acted(listener, sound) == ["keep captain-america spider-girl"]


def test_endless_talk_does_not_keep_the_narrator_waiting(listener):
    sound = scene(*["and then we all went down to the river to look at the boats"] * 5, 1.0, "Score Storm.")
    ends = [(time, each.verdict) for time, each in timeline(listener, sound) if isinstance(each, Settled)]
    assert {verdict for _, verdict in ends[:-1]} == {Verdict.IGNORE} and ends[-1][1] is Verdict.ACT
    assert ends[0][0] < 9


@pytest.mark.parametrize(("moment", "text"), [(ROLL, "Roll."), (CHOICE, "Keep the Storms."), (YES_NO, "Yes.")])
def test_a_leaning_comes_at_once_and_is_soon_settled(listener, moment, text):
    sound = scene(text, after=1.0)
    (_, began), (leaned_at, leaning), (firm_at, firm), (settled_at, last) = timeline(listener, sound, moment)
    speech_ends = len(sound) / RATE - 1.0
    assert (began, leaning) == (Began(), Leaning(last.command, leaning.manner))
    assert firm == Firm(last.command, firm.manner)
    assert leaned_at - speech_ends < 0.3 and firm_at - speech_ends < 0.4 and settled_at - speech_ends < 0.75


def test_what_was_firm_is_withdrawn_when_the_speaker_goes_on(listener):
    outcomes = [each for _, each in timeline(listener, scene("Keep the Hulks.", 0.35, "No, the Storms!"))]
    assert [type(each) for each in outcomes if not isinstance(each, Leaning)] == [Began, Firm, WentOn, Settled]


def test_while_paused_only_resume_and_quit_are_heard(listener):
    sound = scene("Roll the dice.", 2.0, "Yes.", 2.5, "Resume.", 2.0, "Quit the game.")
    assert acted(listener, sound, Moment(Expect.ROLL, paused=True)) == ["resume", "quit"]
    assert acted(listener, scene("Yes."), Moment(Expect.YES_NO, paused=True)) == ["yes"]


def test_a_hero_who_may_not_be_kept_is_still_heard(listener):
    assert acted(listener, scene("Keep Storm."), Moment(Expect.CHOICE, likely_heroes=frozenset({0}))) == ["keep storm"]


@pytest.mark.parametrize("gain", [0.01, 8])
def test_faint_and_clipped_speech_is_heard(listener, gain):
    assert acted(listener, scene("Score the Wolverines.") * gain) == ["score wolverine"]


def test_clatter_silence_and_broken_samples_start_nothing(listener):
    chance = np.random.default_rng(1)
    knocks = (chance.random(3 * RATE) < 0.002) * chance.uniform(-1, 1, 3 * RATE)
    clatter = np.convolve(knocks, chance.standard_normal(200) * np.exp(-np.arange(200) / 40) / 4)
    broken = np.array([np.nan, np.inf, -np.inf, 0] * 10)
    assert timeline(listener, np.concatenate([clatter, np.zeros(RATE), broken, np.zeros(RATE)])) == []


def test_the_size_of_the_blocks_changes_nothing(listener):
    sound = scene("Keep the,", 0.8, "Captain Americas.")
    assert settled(listener, sound, block=37) == settled(listener, sound, block=len(sound)) != []


def test_the_moment_may_change_in_mid_word(listener):
    sound = scene("Three players.")
    timeline(listener, sound[:RATE], ROLL)
    listener.expect(NUMBER)
    assert listener.feed(sound[RATE:])[-1].command.number == 3


def test_finish_settles_what_is_left_and_reset_drops_it(listener):
    sound = scene("Score Storm.", after=0.05)
    timeline(listener, sound)
    assert [each.text for each in listener.finish()] == ["score storm"]
    timeline(listener, sound)
    listener.reset()
    assert listener.finish() == []
    assert listener.feed(scene("Roll again."))[-1].text == "roll again"  # no old word leaks into it
