from dataclasses import replace

import pytest

from tests.dialogue.family import Family, facts_of
from voicegame.commands.moment import Expect
from voicegame.commands.notation import plain_form
from voicegame.dialogue.facts.understanding import Comment, WouldLose, WouldScoreLess
from voicegame.rules.dice import WILD
from voicegame.rules.scoring import TEAM
from voicegame.themes.loading import default_theme

HULK, STORM, WOLVERINE = range(3)


def at(dice, *lines, **options):
    family = Family(options.pop("people", 2), dice, **options)
    family.say(*lines)
    return family


def kept(family):
    rolled = family.reply.events[0]
    return sorted(rolled.dice[place] for place in rolled.kept)


@pytest.mark.parametrize(
    ("dice", "lines", "words", "warning"),
    [
        ("HHHHS", ["roll"], "Storm", WouldLose(HULK)),
        ("HSWCG", ["roll"], "Hulk", WouldLose(TEAM)),
        ("HHHHS S S", ["roll", "keep hulk", "roll"], "Storm", WouldScoreLess(STORM, HULK)),
    ],
)
def test_a_spoken_name_that_costs_much_is_asked_about_and_a_typed_one_is_obeyed(dice, lines, words, warning):
    typist, speaker = at(dice, *lines, words), at(dice, *lines)
    speaker.say(words, spoken=True)
    assert (speaker.reply.events, facts_of(speaker.reply, type(warning))) == ([], [warning])
    speaker.say("yes", spoken=True)
    assert speaker.reply.events == typist.reply.events != []


@pytest.mark.parametrize("answer", ["Storm", "keep Storm"])
def test_after_the_warning_the_end_of_its_question_is_a_yes(answer):
    family = at("HHHHS", "roll")
    assert family.say("Storm", spoken=True).endswith('"keep Storm"?') and not family.reply.events
    family.say(answer, spoken=True)
    assert kept(family) == [STORM]


@pytest.mark.parametrize("words", ["roll them all", "keep Storm", "score Storm", "roll the Hulks again"])
def test_a_whole_command_is_obeyed_whatever_it_costs(words):
    family = at("HHHHS", "roll")
    family.say(words, spoken=True)
    assert family.reply.events


@pytest.mark.parametrize(("words", "place"), [("the first one", 0), ("the other one", 0), ("that one", 1)])
def test_pointing_follows_the_order_in_which_the_choices_were_said(words, place):
    family = at("SSHW*", "roll")
    offered = family.conversation.offered
    family.say(words, spoken=True)
    assert len(offered) == 2 and family.reply.heard == offered[place] and family.reply.events


def test_with_one_choice_offered_the_other_one_is_asked_about():
    family = at("HHHHS S S", "roll", "keep hulk", "roll")
    offered = family.conversation.offered
    family.say("the other one", spoken=True)
    assert not family.reply.events and len(offered) == 1 and family.conversation.offered not in ((), offered)


def test_a_look_that_two_heroes_share_goes_to_the_one_on_the_dice():
    theme = default_theme()
    heroes = tuple(replace(hero, looks=("green",) if face in (0, 2) else ()) for face, hero in enumerate(theme.heroes))
    family = at("WWSCG", "roll", theme=replace(theme, heroes=heroes))
    family.say("keep the green ones", spoken=True)
    assert kept(family) == [WOLVERINE] * 2


def test_keep_the_wild_keeps_the_wilds_when_spoken_and_asks_when_typed():
    assert not at("HS**W", "roll", "keep spider-man").reply.events
    family = at("HHSS*", "roll")
    family.say("keep Spider-Man", spoken=True)
    assert kept(family) == [WILD]


@pytest.mark.parametrize(("people", "robot", "asks"), [(2, False, True), (1, False, False), (1, True, False)])
def test_again_is_asked_about_only_when_it_would_take_another_childs_turn(people, robot, asks):
    family = at("SSSSS", "roll", "score storm", people=people, robot=robot)
    family.say("again", spoken=True)
    assert (facts_of(family.reply, Comment) == [Comment.NEXT_TURN]) == asks == (not family.reply.events)


def test_a_loose_undo_is_asked_about_and_no_leaves_the_score():
    family = at("SSSSS", "roll", "score storm")
    family.say("do over", spoken=True)
    assert family.conversation.expect is Expect.YES_NO
    family.say("no", spoken=True)
    assert family.game.totals == (5, 0)


def test_the_log_has_the_move_that_was_meant():
    family = at("HHHHH", "roll")
    family.say("Yahtzee", spoken=True)
    assert (plain_form(family.reply.heard, default_theme()), family.game.totals) == ("score hulk", (5, 0))


def test_a_need_pauses_and_the_words_that_it_invites_resume():
    family = at("HHSWC", "roll")
    assert '"I\'m back"' in family.say("I need to pee", spoken=True)
    family.say("that one", spoken=True)
    assert family.conversation.paused and family.game.rolls == 1
    family.say("I'm back", spoken=True)
    assert not family.conversation.paused


@pytest.mark.parametrize(
    ("dice", "words", "wanted"),
    [
        ("HHHHS", "Keep two Hulks and one Hulk", [0, 0, 0]),
        ("HSWCC", "Keep Hulk and roll the Storm", [0]),
        ("HSW*C", "Roll the Storm and keep Hulk", [0, 5]),
        ("HSW*C", "Keep Hulk and roll Spider-Man", [0]),
    ],
)
def test_just_the_dice_that_were_named_are_kept(dice, words, wanted):
    assert kept(at(dice, "roll", words)) == wanted


def test_yahtzee_with_the_familys_own_dice_scores_five_of_what_was_kept():
    family = at("", "rolled 3 storm 2 hulk", "keep storm", real_dice=True)
    family.say("Yahtzee!", "yes", spoken=True)
    assert family.game.totals == (5, 0)
