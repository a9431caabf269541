import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.family.lineup import COLOURS, SHAPES
from voicegame.family.player import Help, Player
from voicegame.family.results import Result, Standing
from voicegame.family.roster import Roster
from voicegame.storage.players_format import dumps, loads
from voicegame.storage.save_format import Damaged, TooNew

FIRST_FORMAT = (Path(__file__).parents[1] / "fixtures" / "players-v1.json").read_bytes()
IN_FIRST_FORMAT = Roster(
    (
        Player(
            "小明",
            "Shao Ming",
            "pink",
            "moon",
            frozenset({"goal", "wild"}),
            True,
            Help.MORE,
            2,
            5,
            3,
            1,
            19,
            21,
            frozenset({"game", "yahtzee", "best"}),
        ),
        Player("Blue", games=1, best=12, stickers=frozenset({"game"})),
    ),
    (Result((Standing("小明", 19, 1, 17), Standing("Blue", 12), Standing("Robot", 9)), 0),),
)
NAMES = st.sampled_from(["Maya", "Zoë", "Маша", "🦄", 'Sam "Jr."', "<b>", "Red"])
TOTALS = st.none() | st.integers(0, 60)
PLAYERS = st.builds(
    Player,
    NAMES,
    st.just("") | NAMES,
    st.none() | st.sampled_from(COLOURS),
    st.none() | st.sampled_from(SHAPES),
    st.frozensets(st.sampled_from(["wild", "team"])),
    st.none() | st.booleans(),
    st.sampled_from(Help),
    *[st.integers(0, 5)] * 4,
    TOTALS,
    TOTALS,
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_opens_whole(encoding):
    assert loads(FIRST_FORMAT.decode().encode(encoding)) == IN_FIRST_FORMAT


@given(st.lists(PLAYERS, unique_by=lambda player: player.name))
def test_any_players_come_back_as_they_were_saved(players):
    roster = Roster(tuple(players), IN_FIRST_FORMAT.results)
    assert loads(dumps(roster).encode()) == roster


@given(st.data(), st.sampled_from([None, -1, 7, 1.5, "", "\ud800", "x" * 99, [], [1], {}, True]))
def test_a_wrong_value_anywhere_is_refused_or_harmless(data, value):
    whole = json.loads(FIRST_FORMAT)
    result = whole["results"][0]
    place = data.draw(st.sampled_from([whole, whole["players"][0], result, result["standings"][0]]))
    place[data.draw(st.sampled_from(sorted(place)))] = value
    try:
        roster = loads(json.dumps(whole).encode())
    except (Damaged, TooNew):
        return
    assert loads(dumps(roster).encode()) == roster
