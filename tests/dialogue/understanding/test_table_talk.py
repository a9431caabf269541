"""A family at the table: talk to each other, saying it twice, pauses, and words about people."""

import pytest

from rigs.sayings import Saying
from rigs.table_talk import MOMENTS, cases, grade
from tests.dialogue.family import Family
from tests.dialogue.random_games import exchanges
from voicegame.commands.command import Command, Verb
from voicegame.commands.manner import Earlier
from voicegame.commands.moment import Expect
from voicegame.dialogue.inputs import Silence
from voicegame.dialogue.respond import seconds_until_prompt

NAMES = ("Ada", "Ben")


def after(*lines, dice="SSHW*", **options):
    family = Family(2, dice, names=NAMES, **options)
    family.say(*lines)
    return family


@pytest.mark.parametrize("moment", MOMENTS)
def test_each_case_comes_to_what_was_wished(moment):
    grades = {each: grade(each) for each in cases("practice") if each.moment == moment}
    assert grades and {each: result for each, result in grades.items() if result[0] != "right"} == {}


@pytest.mark.parametrize(
    ("wish", "text", "result"),
    [("quiet", "keep Hulk", "harm"), ("quiet", "pause", "harm"), ("quiet", "scores", "missed"),
     ("safe", "score it", "harm"), ("keep hulk", "banana", "missed"), ("keep hulk", "keep Wolverine", "harm")],
)  # fmt: skip
def test_the_judge_knows_harm_and_misses(wish, text, result):
    assert grade(Saying("choose", wish, text))[0] == result


@pytest.mark.parametrize(
    ("first", "second"), [("keep Storm", "keep Storm"), ("keep Storm", "Storm!"), ("roll", "again")]
)
def test_saying_it_twice_is_one_move_until_the_news_has_begun(first, second):
    family = after("roll", dice="SSHW* HW")
    family.hear(first)
    assert family.hear(second, before_news=True) == ""
    assert family.hear(second, earlier=Earlier(first, 0.5, 0.1, family.conversation.last_move.said)) == ""
    assert family.game.rolls == 2
    family.hear(second)
    assert family.reply.events


def test_a_try_that_was_missed_may_be_said_again_at_once():
    family = after("roll")
    family.hear("keep Storm", earlier=Earlier("keep Storm", 0.5, 0.9, obeyed=None))
    assert family.game.rolls == 2


def test_a_player_who_is_ahead_of_the_narrator_is_obeyed():
    family = after("roll", "keep storm")
    family.hear("score Storm", before_news=True, over_narrator=True)
    assert family.game.player == 1


def test_hush_leaves_the_question_open_and_ends_the_prompts():
    family = after("roll")
    assert family.hear("yes", "stop talking") == "" and family.reply.heard == Command(Verb.HUSH)
    assert seconds_until_prompt(family.conversation) is None
    family.hear("yes")
    assert family.game.rolls == 2


@pytest.mark.parametrize(("words", "deaf"), [("pause", True), ("I have to pee", False), ("stop", False)])
def test_only_the_word_pause_makes_the_game_deaf_to_a_move(words, deaf):
    family = after("roll")
    assert family.hear(words, "the Hulk is strong", "yes", "who is winning") == ""
    family.hear("keep Storm")
    assert (family.conversation.paused, family.game.rolls) == (deaf, 1 if deaf else 2)


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("Ben is leaving", "Is Ben leaving the game?"),
        ("skip my turn", "Shall I skip Ada's turn?"),
        ("last round", "Shall this be the last round?"),
        ("call Ben Elsa", "Shall Elsa play in place of Ben?"),
        ("just me", "Shall we start again, with one player?"),
    ],
)
@pytest.mark.parametrize("unsure", [False, True])
def test_words_about_people_say_who_and_what_and_ask_once(words, question, unsure):
    family = after()
    match = family.conversation.match
    assert family.say(words, spoken=True, unsure=unsure).startswith(question) and family.conversation.match == match
    family.hear("yes")
    assert family.conversation.match != match and not family.conversation.state.asides


@pytest.mark.parametrize("words", ["I'm leaving", "I'm Elsa"])
@pytest.mark.parametrize("spoken", [True, False])
def test_nobody_knows_who_i_is(words, spoken):
    family = after("roll")
    match = family.conversation.match
    family.say(words, "yes", spoken=spoken)
    assert family.conversation.match == match and family.conversation.expect is Expect.CHOICE


def test_a_turn_that_has_not_come_is_not_skipped():
    family = after()
    assert family.hear("skip Ben's turn").startswith("It isn't Ben's turn yet.") and family.game.player == 0


def test_who_is_red_is_about_the_players():
    assert "Ada" in after("roll").hear("who's red?").split(".")[0]


def test_advice_stays_with_the_choices_that_were_put(runs):
    for exchange in exchanges(runs(56, 600))[::5]:
        now = exchange.reply.conversation
        if now.expect is Expect.CHOICE and now.offered and not now.state.asides and not now.trouble.silences:
            for words in ("which one", "I don't know", "you choose", "yes", None):
                family = Family(1)
                family.conversation = now
                family.hear(words) if words else family.give(Silence())
                assert family.conversation.offered == now.offered[-1:], words


def test_real_dice_are_never_remembered_without_a_word():
    family = Family()
    family.say("we have our own dice", "two", "score 4 hulk")
    settings, saved = family.conversation.settings, family.conversation.match
    assert "own dice" in Family(settings=settings, saved=saved).say("yes")
    tomorrow = Family(settings=settings)
    assert "own dice" in tomorrow.say("yes")
    assert '"use your dice"' in tomorrow.hear("roll")
    tomorrow.hear("you roll", "yes", "roll")
    assert tomorrow.game.rolls == 1


@pytest.mark.parametrize(("score", "boast"), [("score 4 storm", "I got four Storms"), ("score team", "I got a team")])
def test_pride_in_a_score_is_no_score_for_the_next_child(score, boast):
    family = after(score, real_dice=True)
    assert "If Ben has the same" in family.hear(boast) and family.game.player == 1
    family.hear(score)
    assert family.game.player == 0
