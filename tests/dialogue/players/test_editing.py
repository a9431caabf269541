from dataclasses import replace

from tests.dialogue.family import Family
from tests.dialogue.players.evenings import everybody, later_evening, player
from voicegame.dialogue.inputs import Adjusted
from voicegame.dialogue.players.editing import change


def test_a_player_is_deleted_only_after_a_yes_and_the_game_goes_on():
    family = later_evening()
    family.say("yes", "roll", "delete player maya", "no")
    assert player(family, "Maya")
    family.say("delete player maya", "yes")
    assert family.reply.renamed == [("Maya", "")]
    assert (everybody(family), family.game.rolls) == (("Red", "Dad"), 1)
    assert "Maya" not in repr((family.conversation.settings, family.conversation.match))


def test_a_change_reaches_the_game_that_is_on_offer():
    first = later_evening()
    first.say("yes", "roll")
    second = Family(settings=first.conversation.settings, saved=first.conversation.match)
    second.give(Adjusted(lambda reply: change(reply, "Maya", replace(player(second, "Maya"), name="Mia"))))
    second.say("yes")
    assert everybody(second) == ("Mia", "Dad")


def test_a_new_head_start_waits_for_the_next_game():
    family = later_evening()
    family.say("yes", "roll")
    wanted = replace(player(family, "Maya"), head_start=3, colour="pink")
    family.give(Adjusted(lambda reply: change(reply, "Maya", wanted)))
    lineup = family.conversation.match.lineup
    assert (lineup.head_start(0), lineup.colour(0)) == (0, "pink")
    family.say("new game", "yes", "yes")
    assert family.conversation.match.lineup.head_start(0) == 3
