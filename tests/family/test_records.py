from hypothesis import given
from hypothesis import strategies as st

from voicegame.family.lineup import Lineup
from voicegame.family.player import Player
from voicegame.family.records import RESULTS_KEPT, with_result, without_last_result
from voicegame.family.roster import Roster
from voicegame.family.summaries import Played, latest_games

PAIR, ALONE = Lineup(2, True, ("Maya", "Dad")), Lineup(1, names=("Maya",))


def test_wins_bests_and_yahtzees_add_up_and_the_robot_has_none():
    roster = with_result(Roster(), PAIR, [17, 12, 9], 0, [0, 0, 2])
    roster = with_result(roster, PAIR, [14, 15, 19], 2, [1])
    roster = with_result(roster, ALONE, [21], 0, [])
    assert roster.players == (
        Player("Maya", games=3, wins=1, yahtzees=2, best=17, best_solo=21),
        Player("Dad", games=2, yahtzees=1, best=15),
    )
    others = ("Dad", "Robot")
    assert latest_games(roster, "maya") == [
        Played(21, 0, (), False),
        Played(14, 0, others, False),
        Played(17, 2, others, True),
    ]


@given(st.lists(st.tuples(st.sampled_from([PAIR, ALONE]), st.integers(0, 25), st.lists(st.integers(0, 2))), max_size=6))
def test_taking_a_result_back_leaves_no_trace(games):
    roster = Roster((Player("Maya"), Player("Dad")))
    for lineup, total, yahtzees in games:
        before, roster = roster, with_result(roster, lineup, [total] * lineup.players, total % lineup.players, yahtzees)
        assert without_last_result(roster) == before


def test_wins_outlast_the_results_that_are_kept():
    roster = Roster()
    for _ in range(RESULTS_KEPT + 5):
        roster = with_result(roster, PAIR, [9, 8, 7], 0, [])
    assert (len(roster.results), roster.player("Maya").wins) == (RESULTS_KEPT, RESULTS_KEPT + 5)
