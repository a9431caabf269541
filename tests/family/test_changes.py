from dataclasses import replace

import pytest

from voicegame.family.changes import MOST_PLAYERS, add_player, change_player, check_room, delete_player
from voicegame.family.lineup import Lineup
from voicegame.family.player import Player
from voicegame.family.records import with_result
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings
from voicegame.family.summaries import latest_games
from voicegame.problem import Problem

PAIR = Lineup(2, names=("Maya", "Dad"))
FAMILY = Settings(lineup=PAIR, roster=with_result(Roster(), PAIR, [17, 12], 0, [0]))


def test_a_renamed_player_keeps_their_games_and_their_seat():
    changed = change_player(FAMILY, "maya", replace(FAMILY.roster.player("Maya"), name=" mia ", colour="pink"))
    assert changed.roster.players[0] == Player("Mia", colour="pink", games=1, wins=1, yahtzees=1, best=17)
    assert latest_games(changed.roster, "Mia") == latest_games(FAMILY.roster, "Maya")
    assert changed.lineup.names == ("Mia", "Dad")


def test_a_deleted_player_leaves_no_trace_and_the_others_keep_their_games():
    changed = delete_player(FAMILY, "Maya")
    assert "Maya" not in repr(changed)
    assert changed.roster.players == (FAMILY.roster.player("Dad"),)
    assert [changed.lineup.name(seat) for seat in (0, 1)] == ["Red", "Dad"]


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        (Player("MAYA"), "already"),
        (Player("blue"), "a colour or the robot"),
        (Player("Robot"), "a colour or the robot"),
        (Player(" "), "is empty"),
        (Player("x" * 31), "longer than 30"),
        (Player("Kim", say_like="\x1b[2J"), "can't be shown"),
        (Player("Kim", colour="beige"), "not a colour"),
        (Player("Kim", shape="blob"), "not a shape"),
        (Player("Kim", head_start=9), "from 0 to 5"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(player, cause):
    with pytest.raises(Problem, match=cause):
        add_player(FAMILY, player)
    with pytest.raises(Problem, match=cause):
        change_player(FAMILY, "Dad", player)


def test_the_list_has_a_limit_and_no_two_in_it_look_alike():
    settings = Settings()
    for number in range(MOST_PLAYERS):
        settings = add_player(settings, Player(f"Child {number}"))
    assert len({(player.colour, player.shape) for player in settings.roster.players}) == MOST_PLAYERS
    with pytest.raises(Problem, match="at most 30"):
        add_player(settings, Player("Kim"))


def test_a_full_list_has_room_only_for_those_who_are_on_it():
    full = Roster((*(Player(f"Kim {number}") for number in range(MOST_PLAYERS)), Player("Red")))
    check_room(full, ["kim 3", "Blue"])
    with pytest.raises(Problem, match="at most 30"):
        check_room(full, ["Kim 3", "Maya"])
    with pytest.raises(Problem, match="at most 30"):
        change_player(Settings(roster=full), "Red", Player("Maya"))
