"""Counting that the child does."""

from dataclasses import replace

import pytest

from tests.dialogue.family import Family, cues_of, facts_of
from voicegame.commands.moment import Expect
from voicegame.dialogue.facts.evening import VillainsTurn
from voicegame.dialogue.inputs import Silence
from voicegame.family.counting import after_try, is_ready_to_add
from voicegame.family.player import Player
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings
from voicegame.narration.cues import Step
from voicegame.rules.house_rules import HouseRules
from voicegame.views.parents.players import described_players

COUNTING = Settings(rules=HouseRules(counting_together=True))


def asked_to_count(dice="HH*SW", settings=COUNTING):
    family = Family(1, dice, settings=settings)
    family.heard = family.say("roll") + family.say("score hulk")
    return family


def red(family):
    return family.conversation.settings.roster.player("Red")


def test_the_answer_is_not_said_first():
    family = asked_to_count()
    assert family.text.endswith("Count them: Hulk, Hulk, Spider-Man. How many?")
    assert not {"two", "three"} & set(family.heard.lower().replace("!", " ").replace(".", " ").split())


@pytest.mark.parametrize(
    "lines", [["one two three"], ["three"], ["1, 2, 3"], ["one", "two", "three"], ["one two", "and three"]]
)
def test_any_way_of_counting_it_is_right(lines):
    family = asked_to_count()
    assert family.hear(*lines).startswith("Three!")
    assert (family.conversation.expect, red(family).counts) == (Expect.ROLL, (True,))


def test_the_token_follows_each_number_and_the_child_is_not_talked_over():
    family = asked_to_count()
    assert family.hear("one") == "One!"
    assert [cue for cue in cues_of(family.reply) if isinstance(cue, Step)] == [Step("hop", 0, 0, 1)]


@pytest.mark.parametrize("trouble", ["one three", "five", "one two three four", "hint", None])
def test_help_comes_in_two_steps(trouble):
    family = asked_to_count()
    first, second = (family.say(trouble) if trouble else family.give(Silence()) for _ in range(2))
    assert first.endswith("One! What comes after one?") and "three" not in first
    assert "One, two, three!" in second
    assert red(family).counts == (False,)


def test_a_slide_is_told_after_the_count():
    family = Family(2, "HHHSW" * 2, settings=COUNTING)
    assert "Three is taken, so slide to two." in family.say(*["roll", "score hulk", "three"] * 2)


@pytest.mark.parametrize("answer", ["four five six seven", "seven", "one two three four five six seven"])
def test_a_child_who_is_ready_adds_and_the_parents_see_it(answer):
    ready = replace(COUNTING, roster=Roster((Player("Red", counts=(True,) * 3),)))
    family = asked_to_count("HH*SW" + "SSSSW", ready)
    assert family.say("three", "roll", "score storm").endswith("You had three. Count on four more. How many now?")
    assert family.hear(answer).startswith("Seven!")
    shown = described_players(family.conversation.settings.roster)[0]
    assert (shown["sums"], shown["adds"]) == ((True,), True)


def test_adding_that_is_too_hard_goes_back_to_counting():
    player = Player("Red", counts=(True,) * 5)
    for _ in range(3):
        assert is_ready_to_add(player)
        player = after_try(player, adding=True, alone=False)
    assert not is_ready_to_add(player)


def test_counting_along_at_any_other_question_seats_nobody():
    family = Family()
    family.hear("one two three")
    assert family.conversation.match is None


def test_the_news_behind_a_count_is_told_once_when_a_move_passes_it_over():
    family = Family(2, "HHHHH" + "SSWCG", counting_together=True, together=True)
    family.say("more minutes 1", "roll", "score hulk", "scores")
    for news in ("new sticker", "last game before bedtime"):
        assert news not in family.text
    family.say("roll")
    assert [family.text.count(news) for news in ("new sticker", "last game before bedtime")] == [1, 1]
    assert facts_of(family.reply, VillainsTurn)


def test_a_sticker_that_is_undone_before_its_count_is_never_told():
    family = Family(2, "HHHHH", counting_together=True)
    assert "sticker" not in family.say("roll", "score hulk", "undo")
