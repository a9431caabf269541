"""Bedtime."""

from dataclasses import replace

from tests.dialogue.family import Family, words_of
from voicegame.storage.settings_format import settings_from, values_of

LAST = "This is the last game before bedtime."


def at(family, minutes):
    family.conversation = replace(family.conversation, clock=minutes * 60.0)
    return family


def test_two_more_games_are_confirmed_and_end_with_a_warning_and_a_goodnight():
    family = Family(1)
    assert family.hear("two more games").startswith("Two more games, and then bedtime?")
    family.hear("yes")
    family.finish()
    family.say("undo")  # and the game that ends twice counts once
    family.finish()
    assert LAST in family.say("yes")
    assert family.finish().endswith("Goodnight.")
    assert family.conversation.quits
    assert Family(1, settings=family.conversation.settings).conversation.settings.bedtime is None


def test_the_clock_never_cuts_a_game_short():
    family = Family(1)
    family.say("ten more minutes")
    at(family, 4).finish()
    assert LAST not in family.say("yes")
    assert at(family, 11).finish().endswith("Goodnight.")
    assert len(family.game.tokens) == 5
    assert sum(LAST in words_of(reply) for reply in family.replies) == 1


def test_in_mid_game_it_says_which_games_are_meant():
    family = Family(2)
    assert "This game and one more" in family.say("roll", "one more game")
    assert LAST in family.say("last game")
    family.say("undo", "undo")
    assert family.conversation.settings.bedtime is None


def test_it_outlasts_a_restart_but_not_the_night():
    family = Family(1)
    family.say("roll", "last game")
    settings, match = settings_from(values_of(family.conversation.settings)), family.conversation.match
    assert LAST in at(Family(settings=settings, saved=match), 5).say("yes")
    assert LAST not in at(Family(settings=settings, saved=match), 12 * 60).say("yes")


def test_a_child_who_asks_for_one_more_game_gets_it():
    family = Family(1)
    family.finish()
    family.hear("one more game")
    assert not family.over and family.conversation.settings.bedtime is None
