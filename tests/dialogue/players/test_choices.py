from tests.dialogue.family import Family, facts_of, invited
from tests.dialogue.players.evenings import everybody, later_evening, player
from voicegame.dialogue.facts.players import LooksOffered
from voicegame.family.lineup import Seat
from voicegame.family.player import Help, Player


def test_a_colour_and_a_shape_are_chosen_and_come_back_another_evening():
    first = later_evening()
    assert "Maya, you're the pink star!" in first.say("yes", "i want to be pink", "my shape is a star")
    second = Family(settings=first.conversation.settings)
    assert "Maya is pink" in second.say("dad and maya")
    assert second.conversation.match.lineup.seat(1) == Seat("pink", "star")


def test_a_colour_that_is_taken_stays_and_a_free_one_is_offered():
    family = later_evening()
    family.say("yes", "i want to be blue")
    [offer] = facts_of(family.reply, LooksOffered)
    assert offer.owner == "Dad" and not {"red", "blue"} & set(offer.free)
    family.say(invited(family.text)[0])
    assert player(family, "Maya").colour == offer.free[-1]


def test_a_player_without_a_name_goes_by_the_new_colour():
    family = Family(2)
    assert "Purple, say" in family.say("i want to be purple")
    family.say("new game")
    assert everybody(family) == ("Purple", "Blue")


def test_a_colour_means_whoever_has_it_now():
    family = later_evening()
    family.say("yes", "i want to be pink", "dad wants to be red")
    assert [family.input_for(f"{colour} goes first").command.number for colour in ("pink", "red")] == [1, 2]


def test_help_moves_a_step_for_one_player():
    family = later_evening()
    family.say("yes", "more help", "less help for dad")
    assert (player(family, "Maya").help, player(family, "Dad").help) == (Help.MORE, Help.LESS)


def test_less_talking_for_one_player_shortens_only_their_turns():
    family = later_evening(Player("Maya"), Player("Dad", less_talking=True), dice="HHHSS" * 2)
    family.say("yes")
    briefs = []
    for line in ("roll", "score hulk") * 2:
        family.say(line)
        briefs.append(family.reply.statements[0].brief)
    assert briefs == [False, False, True, True]
    family.say("more talking")
    assert player(family, "Dad").less_talking is None
