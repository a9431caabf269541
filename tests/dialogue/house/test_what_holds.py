"""House rules, seats, the parents' page and undo, where two of them meet."""

from dataclasses import replace

import pytest

from tests.dialogue.family import Family, invited
from voicegame.dialogue.adjusting import adjust_player, settings_in_force
from voicegame.dialogue.inputs import Adjusted
from voicegame.storage.save_format import dumps, loads
from voicegame.themes.loading import load_theme
from voicegame.views.board.scenes.drawing import scene_of
from voicegame.views.parents.controls import described_controls

FIVES = "".join(hero * 5 for hero in "HSWCG") * 4


def played(*lines, people=2, **start):
    family = Family(people, FIVES, **start)
    family.say(*lines)
    return family


def restarted(family, **start):
    now = family.conversation
    return Family(settings=now.settings, saved=loads(dumps(now.shown_match).encode()), **start)


def next_game(family):
    return Family(2, settings=family.conversation.settings)


def on_the_page(family, who, **changes):
    family.give(Adjusted(lambda reply: adjust_player(reply, who, lambda player: replace(player, **changes))))


def test_a_short_game_that_is_asked_for_at_the_offer_is_short():
    family = restarted(played("roll"))
    family.say("short game", "yes")
    assert family.game.tokens_left(0) == 3


@pytest.mark.parametrize("words", ["real dice on", "robot on"])
def test_at_the_offer_a_rule_that_has_to_wait_says_so(words):
    assert "next game" in restarted(played("roll")).say(words)


def test_at_the_offer_the_robot_is_not_said_to_rest_while_it_plays_on():
    assert "next game" in restarted(played("roll", robot=True)).say("robot off")


@pytest.mark.parametrize("words", ["robot on", "real dice on"])
def test_a_change_before_the_first_roll_keeps_what_has_happened(words):
    family = played("leave game 2", "last round", words, people=3)
    assert (family.game.left, family.game.last_round) == ({1}, True)


def test_a_change_of_seats_keeps_the_heroes_of_the_game():
    family = restarted(played("roll", theme=load_theme("animals")))
    family.say("yes", "undo", "robot on")
    assert family.conversation.theme == load_theme("animals")


def test_the_last_round_outlasts_a_change_of_length():
    assert played("roll", "last round", "short game", "full game").game.last_round


def test_undo_takes_a_late_short_game_back_for_later_games_too():
    late = ("roll", "score hulk", "roll", "score storm", "roll", "score wolverine", "short game", "undo")
    assert next_game(played(*late, people=1)).game.tokens_left(0) == 5


def test_a_rule_is_undone_before_there_is_a_game():
    family = Family()
    family.say("short game", "undo", "2")
    assert family.game.tokens_left(0) == 5


def test_a_rule_is_undone_after_the_end_and_the_result_stands():
    family = played("turn")
    family.finish()
    ended = family.conversation
    family.say("short game", "undo")
    assert (family.conversation.settings, family.conversation.state) == (ended.settings, ended.state)


def test_undo_leaves_a_head_start_that_a_parent_gave():
    family = played("roll", "head start 1", names=("Maya", "Dad"))
    on_the_page(family, "Maya", head_start=5)
    family.say("undo")
    assert family.conversation.settings.roster.player("Maya").head_start == family.game.totals[0] == 5
    assert family.game.rolls == 0


def test_a_child_without_a_name_keeps_the_head_start_in_another_colour():
    family = played("head start 1", "i want to be purple")
    assert next_game(family).game.totals == (3, 0)
    assert next_game(family).conversation.match.lineup.everybody == ("Purple", "Blue")


@pytest.mark.parametrize("aloud", [False, True])
def test_a_colour_that_is_given_a_name_keeps_one_record(aloud):
    family = played("short game", "equal turns")
    family.finish()
    family.say("yes")
    family.say("my name is Maya") if aloud else on_the_page(family, "Red", name="Maya")
    family.finish()
    assert {each.name: each.games for each in family.conversation.settings.roster.players} == {"Maya": 2, "Blue": 2}


def test_the_page_shows_the_rules_of_the_game_that_is_resumed():
    family = Family(saved=played("equal turns", "roll").conversation.match)
    family.say("yes")
    now = family.conversation
    shown = {
        each["field"]: each for each in described_controls(settings_in_force(now), family.game.rules, now.next_rules)
    }
    assert shown["equal_turns"]["value"] and "New games have it off" in shown["equal_turns"]["note"]


def test_a_colour_that_is_changed_at_the_offer_is_on_the_board():
    family = restarted(played("roll", names=("Maya", "Dad")))
    on_the_page(family, "Maya", colour="pink")
    assert scene_of(family.conversation, {}).seats[0].colour == "pink"


@pytest.mark.parametrize("between", [(), ("scores",), ("leave game 2", "come back 2")])
def test_a_player_who_comes_straight_back_finds_the_game_as_it_was(between):
    before = played("roll", people=3).conversation.match.table
    assert played("roll", "leave game 1", *between, "come back 1", people=3).conversation.match.table == before


def test_a_player_who_comes_back_later_waits_for_their_turn():
    family = played("leave game 1", "roll", "i'm back", people=3)
    assert (family.game.turn_order, family.game.player, family.game.rolls) == ((0, 1, 2), 1, 1)


def test_the_robot_comes_back_to_the_game_that_it_left():
    assert played("roll", "robot off", "robot on", robot=True).game.turn_order == (0, 1, 2)


def test_a_correction_takes_back_the_call_and_leaves_a_rule_that_came_after_it():
    family = played("rolled 3 hulk 2 storm", "short game", "correction 4 hulk 1 storm", real_dice=True)
    assert (family.game.rolls, family.game.dice.count(0), family.game.tokens_left(0)) == (1, 4, 3)


def test_what_was_promised_for_the_next_game_outlasts_a_restart():
    family = restarted(played("roll", "starter 2", "robot on"))
    family.say("no", "yes")
    assert (family.game.starter, family.game.players) == (1, 3)


def test_alone_a_head_start_waits_for_the_robot():
    family = Family(1, settings=played("head start 1").conversation.settings)
    assert family.game.totals == (0,)
    family.say("robot on")
    assert family.game.totals == (3, 0)


def test_the_round_is_played_out_when_a_game_is_shortened_late():
    rounds = [
        line for hero in ("hulk", "storm", "wolverine") for line in ("score 2 " + hero, "score 1 " + hero, "skip turn")
    ]
    family = played(*rounds[:7], "short game", rounds[7], people=3, real_dice=True)
    assert not family.over
    family.say("skip turn")
    assert family.over


def test_head_starts_the_starter_and_the_last_round_can_be_set_at_the_offer_to_resume():
    family = restarted(played("roll", names=("Maya", "Leo")))
    assert "Leo gets a head start" in family.hear("give Leo a head start")
    assert "Leo goes first in the next game" in family.say("starter 2")
    assert "Shall this be the last round?" in family.hear("last round")
    assert "Shall we go on with it?" in family.hear("yes")
    assert "Leo has three spaces" in family.say("scores")
    family.say("yes")
    assert (family.game.totals, family.game.last_round, family.conversation.settings.next_starter) == ((0, 3), True, 1)


@pytest.mark.parametrize("words", ["head start 2", "starter 2", "last round"])
def test_undo_takes_them_back_at_the_offer(words):
    family = restarted(played("roll"))
    before = family.conversation
    family.say(words, "undo")
    assert (family.conversation.shown_match, family.conversation.settings) == (before.shown_match, before.settings)


@pytest.mark.parametrize("words", ["leave game 2", "join game Kim", "my name is Kim"])
def test_the_offer_never_denies_that_there_is_a_game(words):
    assert restarted(played("roll")).say(words).startswith("Tell me that again when we're playing.")


def test_a_game_with_real_dice_goes_on_without_them():
    family = restarted(played("real dice on", "rolled 2 hulk 3 storm", "keep hulk"))
    family.say("yes")
    assert family.hear("we don't have the dice").startswith("Shall I throw the dice for you?")
    family.hear("yes", "roll again")
    assert (family.game.rolls, family.game.dice.count(0)) == (2, 5)
    family.say("undo", "undo")
    assert family.conversation.awaits_call and family.conversation.rules.real_dice


def test_real_dice_can_be_put_away_in_a_tie():
    family = played("real dice on", "last round", "score 3 hulk", "score 3 storm", "real dice off", "roll")
    assert family.game.tiebreak_wilds == (0,)


def test_a_change_during_a_pause_invites_nothing_but_resume():
    assert invited(played("roll", "pause", "short game").text) == ["resume"]


def test_a_new_colour_takes_the_album_along():
    family = played("roll", "score hulk", "colour 1 green")
    roster = family.conversation.settings.roster
    assert (roster.player("Green").stickers, roster.player("Red").stickers) == ({"yahtzee-0"}, set())


def test_the_game_that_waits_for_somebody_hears_that_they_are_back():
    family = played("roll", names=("Maya", "Leo"))
    family.hear("I need the toilet")
    assert family.conversation.paused and family.hear("Maya is back").startswith("Let's play on!")
