from hypothesis import given
from hypothesis import strategies as st

from voicegame.family.lineup import COLOURS, SHAPES, Lineup, Seat
from voicegame.family.player import Player
from voicegame.family.roster import Roster
from voicegame.family.seating import seated


def test_without_wishes_everybody_has_the_usual_seat():
    assert seated(Lineup(3, True, ("Maya",)), Roster()) == Lineup(3, True, ("Maya",))


def test_a_wish_comes_before_the_usual_colour_of_another_seat():
    roster = Roster((Player("Dad", "Dadda", colour="red", shape="moon", head_start=2),))
    lineup = seated(Lineup(2, True, ("", "Dad")), roster)
    assert lineup.seats == (Seat("blue", "heart"), Seat("red", "moon", "Dadda"), Seat("green", "triangle"))
    assert lineup.name(0) == "Blue"


WISHES = st.tuples(st.none() | st.sampled_from(COLOURS), st.none() | st.sampled_from(SHAPES), st.booleans())


@given(st.lists(WISHES, min_size=1, max_size=4), st.booleans())
def test_no_two_seats_look_alike_and_the_first_wish_is_met(wishes, robot):
    players = tuple(Player(name, "", colour, shape) for name, (colour, shape, _) in zip("ABCD", wishes, strict=False))
    names = tuple(player.name if named else "" for player, (*_, named) in zip(players, wishes, strict=True))
    lineup = seated(Lineup(len(names), robot and len(names) < 4, names), Roster(players))
    for look in (lineup.colour, lineup.shape, lineup.name):
        assert len(set(map(look, range(lineup.players)))) == lineup.players
    if names[0]:
        assert players[0].colour in (None, lineup.colour(0)) and players[0].shape in (None, lineup.shape(0))
