import json
import random
import shutil
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rigs.running import only, open_game, read_log
from voicegame.family.lineup import COLOURS, SHAPES
from voicegame.family.player import Help, Player
from voicegame.family.results import Result, Standing
from voicegame.family.roster import Roster
from voicegame.storage.players import PlayersFile
from voicegame.storage.players_format import dumps, loads
from voicegame.storage.save_format import Damaged, TooNew

FIRST_FORMAT = (Path(__file__).parents[1] / "fixtures" / "players-v1.json").read_bytes()
IN_FIRST_FORMAT = Roster(
    (
        Player("小明", "Shao Ming", "pink", "moon", frozenset({"goal", "wild"}), True, Help.MORE, 2, 5, 3, 1, 19, 21),
        Player("Blue", games=1, best=12),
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


def opened(home, content):
    home.mkdir(exist_ok=True)
    (home / "players.json").write_bytes(content)
    notices = []
    file = PlayersFile(home, notices.append)
    return file, file.load(), notices


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_opens_whole(home, encoding):
    assert opened(home, FIRST_FORMAT.decode().encode(encoding))[1:] == (IN_FIRST_FORMAT, [])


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


@pytest.mark.parametrize("content", [b"", FIRST_FORMAT[:200], b"[" * 100_000], ids=["empty", "cut short", "nested"])
def test_a_damaged_file_is_explained_and_kept(home, content):
    file, roster, [notice] = opened(home, content)
    assert roster is None and "damaged" in notice.text
    file.save(IN_FIRST_FORMAT)
    assert ((home / "players-damaged.json").read_bytes(), file.load()) == (content, IN_FIRST_FORMAT)


def test_a_file_from_a_newer_release_is_left_alone(home):
    file, _, [notice] = opened(home, b'{"version": 2}')
    assert not file.save(IN_FIRST_FORMAT)
    assert "newer release" in notice.text and file.path.read_bytes() == b'{"version": 2}'


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_kills_at_random_moments_lose_no_player(tmp_path, home, runs):
    chance, log, greeted = random.Random(1), tmp_path / "log.jsonl", set()

    def greetings():
        said = (event["text"] for event in only(read_log(log), "said"))
        return {text.removeprefix("Hello, ").removesuffix("!") for text in said if text.startswith("Hello, Kim")}

    for evening in range(runs(7, 100)):
        if evening % 7 == 0 and greeted:  # the list has a limit
            greeted.clear()
            shutil.rmtree(home)
        with open_game(log, "--players", "2") as game:
            for child in range(3):
                game.stdin.write(f"my name is Kim {evening}-{child}\nmore help\nless help\ncolour pink\n".encode())
            game.stdin.write(b"more help\nless help\n" * 200)
            game.stdin.close()
            wanted = chance.randrange(1, 4)
            while len(greetings()) < wanted and game.poll() is None:
                time.sleep(0.001)
            time.sleep(chance.random() / 100)
            game.kill()
        greeted |= greetings()
        assert greeted and greeted <= {player.name for player in loads((home / "players.json").read_bytes()).players}
