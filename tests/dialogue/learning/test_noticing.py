import pytest

from tests.dialogue.family import Family
from tests.dialogue.learning.speaking import known, learned, speak
from voicegame.commands.manner import Voice
from voicegame.dialogue.adjusting import adjust_player
from voicegame.dialogue.inputs import Adjusted, Silence
from voicegame.family.player import Player


@pytest.fixture
def family():
    family = Family(2, "HHSSW" + "HSW" * 9, names=("Maya", "Leo"))
    family.say("roll")
    return family


def test_a_move_that_stands_is_learned_for_whoever_made_it(family):
    speak(family, "score hulk", "dore hut")
    speak(family, "roll", "woe")
    assert (known(family), known(family, "Leo")) == ({"dore hut": "score hulk"}, {"woe": "roll"})
    assert family.conversation.moment.examples == learned(family, "Leo").examples


def test_a_refused_move_a_question_and_a_grown_ups_help_teach_nothing(family):
    speak(family, "keep captain america", "a")
    speak(family, "scores", "b")
    speak(family, "keep hulk", "c", voice=Voice(grown_up=0.95, childs_turn=True))
    assert family.game.rolls == 2 and known(family) == {}


@pytest.mark.parametrize(
    ("answer", "taught"), [("yes", "keep storm"), ("keep storm", "keep storm"), ("no", None), ("keep hulk", None)]
)
def test_the_answer_to_did_you_say_settles_it(family, answer, taught):
    assert "Did you say" in speak(family, "keep storm", "teep dorm", unsure=True)
    family.say("repeat", answer)
    assert known(family).get("teep dorm") == taught


@pytest.mark.parametrize("taps", [["keep hulk"], ["hold die 1", "hold die 2", "roll"]])
def test_a_miss_before_a_tap_is_learned_with_doubt(family, taps):
    speak(family, None, "teep hut")
    family.give(Silence())
    family.say(*taps)
    assert known(family) == {"teep hut": "keep hulk?"}


def test_a_miss_that_is_said_again_is_learned(family):
    speak(family, None, "teep hut", meant=0.0)
    speak(family, "keep hulk", "teep hulk", again=True)
    assert known(family) == {"teep hut": "keep hulk", "teep hulk": "keep hulk"}


def test_talk_and_a_miss_of_long_ago_are_not_learned(family):
    speak(family, None, "wow", meant=0.0)
    family.say("keep hulk")
    speak(family, None, "teep hut")
    family.give(Silence())
    family.give(Silence())
    family.say("keep hulk")
    assert known(family) == {}


def test_each_undo_unlearns_its_own_move(family):
    speak(family, "keep hulk", "first")
    speak(family, "score hulk", "second")
    family.say("roll", "undo")
    assert set(known(family)) == {"first", "second"}
    family.say("undo")
    assert set(known(family)) == {"first"}
    family.say("undo")
    assert known(family) == {}


def test_a_correction_unlearns_the_move_and_the_example_that_led_to_it(family):
    speak(family, "keep hulk", "wrong")
    speak(family, "keep hulk", "misled", like=learned(family).examples[0])
    speak(family, "no I wanted storm", "correction")
    family.say("yes")
    assert family.game.dice.count(1) > 1 and known(family) == {}


def test_after_an_undo_the_other_examples_of_that_command_are_in_doubt(family):
    speak(family, "keep hulk", "first")
    speak(family, "keep hulk", "second")
    family.say("undo")
    assert known(family) == {"first": "keep hulk?"}


@pytest.mark.parametrize("disown", [lambda family: family.say("no"), lambda family: family.give(Silence())])
def test_an_example_that_brings_a_wrong_question_goes(family, disown):
    speak(family, "keep hulk", "wrong")
    speak(family, "keep hulk", "misled", unsure=True, like=learned(family).examples[0])
    disown(family)
    assert known(family) == {}


def test_examples_follow_a_new_name_and_can_still_be_unlearned(family):
    speak(family, "keep hulk", "teep hut")
    known_so_far = learned(family)
    family.give(Adjusted(lambda reply: adjust_player(reply, "Maya", lambda _: Player("May", learned=known_so_far))))
    assert (known(family), known(family, "May")) == ({}, {"teep hut": "keep hulk"})
    family.say("undo")
    assert known(family, "May") == {}


def test_forget_this_voice_asks_first_and_leaves_nothing_to_be_learned_later(family):
    speak(family, "keep hulk", "teep hut")
    assert "forget how Maya talks" in family.say("forget this voice")
    family.say("no")
    assert known(family)
    speak(family, None, "missed")
    family.say("forget my voice", "yes")
    assert family.reply.erases_voice
    family.say("keep hulk")
    assert known(family) == {}
