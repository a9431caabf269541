"""Speech that is doubtful, not meant for the game, or missing."""

import pytest

from tests.dialogue.family import Family, cues_of
from voicegame.commands.attention import is_heard
from voicegame.commands.command import Command, Verb
from voicegame.commands.manner import Manner
from voicegame.commands.moment import Expect
from voicegame.dialogue.inputs import Silence, Told
from voicegame.dialogue.respond import seconds_until_prompt
from voicegame.family.lineup import Lineup
from voicegame.family.settings import Settings
from voicegame.narration.cues import Sound
from voicegame.rules.events import Scored


@pytest.fixture
def family():
    family = Family(2, "HHSW*")
    family.say("roll")
    return family


def test_an_unsure_command_is_asked_about(family):
    assert family.say("keep storm", spoken=True, unsure=True) == 'Did you say "keep Storm"?'
    assert family.reply.heard is None
    family.say("yes", spoken=True)
    assert family.reply.events[0].kept == {2, 4}


@pytest.mark.parametrize("remark", ["yahtzee", "i got a spider-man"])
def test_an_unsure_remark_that_comes_to_no_move_is_answered_as_a_sure_one_is(family, remark):
    answer = family.say(remark, spoken=True)
    assert answer and family.say(remark, spoken=True, unsure=True) == answer
    assert family.game.rolls == 1


@pytest.mark.parametrize(("dice", "five_alike"), [("HHH**", True), ("*****", True), ("HHHS*", False)])
def test_the_listener_is_told_of_a_yahtzee_on_the_table(dice, five_alike):
    family = Family(2, dice)
    assert not family.conversation.moment.five_alike
    family.say("roll")
    assert family.conversation.moment.five_alike == five_alike


def test_a_name_shouted_over_the_narrator_is_asked_about_but_a_sentence_is_obeyed(family):
    assert "Did you say" in family.say("hulk", spoken=True, over_narrator=True)
    family.say("no", "keep hulk", spoken=True, over_narrator=True)
    assert family.game.rolls == 2


def test_the_dice_are_told_again_when_the_shout_was_only_a_cheer(family):
    told = family.text
    family.say("hulk", spoken=True, over_narrator=True)
    assert family.say("no", spoken=True) == told
    family.say("hulk", spoken=True, over_narrator=True)
    assert family.give(Silence()) == told
    assert family.conversation.expect is Expect.CHOICE


@pytest.mark.parametrize("cheer", ["spider-man", "yeah", "three", "purple banana"])
def test_cheering_and_counting_along_are_ignored(family, cheer):
    before = family.conversation
    assert family.say(cheer, spoken=True, over_narrator=True) == ""
    assert family.reply.ignored
    assert family.conversation == before


def test_a_miss_gets_a_soft_sound_and_two_get_a_yes_or_no_question(family):
    family.give(Told(None, Manner(spoken=True)))
    assert cues_of(family.reply)[0] == Sound("miss")
    assert family.conversation.expect is Expect.CHOICE
    assert family.give(Told(None, Manner(spoken=True))).endswith('Do you want to "keep Hulk"?')
    assert family.conversation.expect is Expect.YES_NO


def test_silence_is_prompted_twice_in_other_words_and_then_left_alone(family):
    prompts = [family.text]
    assert seconds_until_prompt(family.conversation) == 8
    prompts += [family.give(Silence()), family.give(Silence())]
    assert len(set(prompts)) == 3
    assert seconds_until_prompt(family.conversation) is None
    family.say("dice")
    assert seconds_until_prompt(family.conversation) == 8


def test_paused_it_hears_only_resume_and_quit_but_typing_works(family):
    family.say("pause", "keep hulk", "scores", "yes", spoken=True)
    assert family.reply.ignored
    assert family.game.rolls == 1
    assert seconds_until_prompt(family.conversation) is None
    assert "Red has" in family.say("scores")
    assert "stop playing?" in family.say("quit", spoken=True)
    assert family.say("no", spoken=True).endswith('say "resume".')
    family.say("resume", "score hulk", spoken=True)
    assert family.game.player == 1


def test_a_doubtful_name_answers_the_question_of_whom_to_score():
    family = Family(1, "HHSS*")
    family.say("roll", "keep hulk storm")
    assert family.say("hulk", spoken=True, unsure=True) == 'Did you say "score Hulk"?'
    family.say("yes", spoken=True)
    assert family.reply.events == [Scored(0, 0, 3, 3)]


@pytest.mark.parametrize(
    "between", [["slower"], ["scores"], ["repeat"], ["pause", "resume"], ["quit", "no"], ["banana"]]
)
def test_the_question_of_whom_to_score_outlasts_whatever_is_no_move(between):
    family = Family(1, "HHSW*")
    family.say("roll", "score spider-man", *between)
    assert {command.verb for command in family.conversation.offered} == {Verb.SCORE}
    family.say("hulk")
    assert family.reply.events == [Scored(0, 0, 3, 3)]


def test_a_spoken_number_answers_the_question_about_the_same_players():
    family = Family(settings=Settings(lineup=Lineup(2)))
    assert is_heard(Command(Verb.NUMBER, number=3), family.conversation.moment)
    family.say("three", spoken=True)
    assert family.game.players == 3


def test_a_noise_is_asked_about_twice_at_most(family):
    asked = []
    for _ in range(6):
        asked.append("Did you say" in family.say("keep storm", spoken=True, unsure=True))
        family.say("no", spoken=True) if asked[-1] else None
    assert asked == [True, True, False, False, False, False]
    family.say("scores", spoken=True)
    assert "Did you say" in family.say("keep storm", spoken=True, unsure=True)


def test_two_tries_that_passed_for_talk_get_the_yes_or_no_question_once(family):
    overheard = Told(None, Manner(spoken=True, confidence=0.1, meant=0.1))
    assert [bool(family.give(overheard)) for _ in range(4)] == [False, True, False, False]
    family.say("yes", spoken=True)
    assert family.game.rolls == 2


@pytest.mark.parametrize("move", ["keep hulk", "score hulk", "hold die 1", "undo", "skip turn"])
def test_a_typed_move_ends_the_pause(family, move):
    family.say("pause", move)
    assert not family.conversation.paused
