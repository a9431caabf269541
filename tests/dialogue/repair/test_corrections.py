"""A move that was not meant is taken back, and the right one is made."""

import random

import pytest

from tests.dialogue.family import Family
from tests.dialogue.random_games import exchanges
from voicegame.commands.command import Command, Pick, Verb
from voicegame.commands.notation import spoken_form
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.respond import respond
from voicegame.dialogue.review import Review
from voicegame.rules.events import Undone

KEEP_HULK, KEEP_STORM = (Command(Verb.KEEP, (Pick(face),)) for face in (0, 1))


def after(*lines, dice="SSHW*", people=2, **options):
    family = Family(people, dice, **options)
    family.say(*lines)
    return family


def test_any_choice_can_be_mended_to_the_other(runs):
    chance, mended = random.Random(1), 0
    for exchange in exchanges(runs(56, 600))[::4]:
        now = exchange.reply.conversation
        if len(now.offered) < 2 or now.state.asides:
            continue
        made, meant = chance.sample(now.offered, 2)
        family = Family(1)
        family.conversation = now
        family.give(Told(made))
        family.hear(f"{chance.choice(['no I wanted to', 'I meant to'])} {spoken_form(meant, now.theme)}", "yes")
        wanted = Family(1)
        wanted.conversation = respond(now, Told(meant)).conversation
        wanted.give(Told(Command(Verb.HUSH)))
        assert family.conversation.match == wanted.conversation.match, (made, meant)
        assert family.conversation.settings.roster.results == wanted.conversation.settings.roster.results
        mended += 1
    assert mended > 100


def test_it_says_what_it_would_do_and_no_leaves_the_move():
    family = after("roll", "keep hulk")
    table = family.conversation.match.table
    assert family.hear("no, I wanted Storm").startswith("Shall I take that back, and keep Storm instead?")
    family.hear("no")
    assert family.conversation.match.table == table


def test_during_the_rattle_it_does_not_ask():
    family = after("roll", "keep hulk")
    family.hear("no, Storm!", before_news=True, over_narrator=True)
    assert family.conversation.match == after("roll", "keep storm").conversation.match
    assert family.reply.events[0] == Undone()


def test_over_the_news_it_asks():
    family = after("roll", "score hulk")
    assert "score Storm instead" in family.hear("no, I said Storm", over_narrator=True)


def test_it_works_while_the_robot_plays():
    family = after("roll", people=1, robot=True)
    family.give(family.input_for("score hulk"), robot_plays=False)
    family.hear("no I wanted Storm", "yes")
    assert family.conversation.match == after("roll", "score storm", people=1, robot=True).conversation.match


def test_one_undo_takes_back_the_mended_move():
    family = after("roll", "keep hulk")
    family.hear("I meant Storm", "yes", "undo")
    assert family.conversation.match == after("roll").conversation.match


def test_after_an_undo_the_same_words_are_just_the_next_move():
    family = after("roll", "keep hulk", "undo")
    family.hear("no, keep Storm")
    assert family.conversation.match == after("roll", "keep storm").conversation.match


def test_a_wish_for_the_hero_that_was_kept_is_about_luck():
    family = after("roll", "keep storm", dice="SSHW* HH")
    assert "dice" in family.hear("no, I wanted Storm") and not family.conversation.state.asides


def test_nobody_goes_back_for_a_score_that_has_got_better():
    family = after("roll", "keep storm", dice="SSHW* SH")
    family.hear("no, score Storm")
    assert family.game.totals == (4, 0)


def test_no_answers_a_question_before_it_objects_to_a_move():
    family = after("roll", "keep hulk", dice="SSHW* SSW")
    family.hear("yes", "no, keep Storm")
    assert Undone() not in family.reply.events and family.conversation.match.moves[-1].game.rolls == 2


def test_with_real_dice_another_keep_takes_the_place_of_the_first():
    family = after("rolled 2 storm 2 hulk 1 wolverine", "keep hulk", real_dice=True)
    family.hear("no I wanted to keep Storm", "yes")
    assert family.conversation.match.table.aim == 1 and family.game.rolls == 1


def test_a_child_who_gave_their_age_finds_the_way_out():
    family = Family()
    assert "How many players?" in family.hear("I'm four")
    assert '"just me"' in family.hear("four")
    family.hear("just me", "yes", "no")
    assert family.game.players == 1


def test_a_count_of_players_is_mended_only_before_the_first_roll():
    family = Family(dice="HHHHH")
    family.hear("four", "no, two", "yes")
    assert family.game.players == 2
    assert family.hear("roll", "score Hulk", "no, three") == ""


@pytest.mark.parametrize(
    ("lines", "review"),
    [
        (["I like Hulk", "yes"], Review(KEEP_HULK, KEEP_HULK, was_made=False)),
        (["I like Hulk", "no"], Review(KEEP_HULK, None, was_made=False)),
        (["keep Hulk", "undo"], Review(KEEP_HULK, None, was_made=True)),
        (["keep Hulk", "I meant Storm", "yes"], Review(KEEP_HULK, KEEP_STORM, was_made=True)),
        (["keep Hulk"], None),
    ],
)
def test_the_reply_tells_what_was_confirmed_undone_or_corrected(lines, review):
    family = after("roll")
    family.hear(*lines)
    assert family.reply.review == review
