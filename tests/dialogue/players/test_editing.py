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
