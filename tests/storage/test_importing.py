import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from rigs.running import only, type_game
from tests.storage.homes import FIXTURES, as_left_by, games_in, opened, play, unfinished
from voicegame.storage import players_format, save_format

# Opens the home, and dies at the given statement of SQL or removal of a file.
DYING = """
import os, sqlite3, sys
from voicegame.storage.home import Home
def step(*_):
    steps.append(0)
    if len(steps) == int(sys.argv[1]):
        os._exit(9)
def connect(*given, **named):
    db = real_connect(*given, **named)
    db.set_trace_callback(lambda sql: sql.startswith(("INSERT", "REPLACE", "COMMIT")) and step())
    return db
steps, real_connect, sqlite3.connect = [], sqlite3.connect, connect
sys.addaudithook(lambda event, _: event in ("os.remove", "os.rename") and step())
home = Home()
home.keep(*home.open())
"""


def records(home):
    return {each.name: (each.games, each.wins, each.best, each.best_solo) for each in home.settings.roster.players}


def test_the_first_release_comes_through_whole(home):
    as_left_by("b1d9161", home)
    settings = (home / "settings.txt").read_text("utf-8")
    (home / "settings.txt").write_text(settings.replace("lessons:", "lessons: goal, wild"), "utf-8")
    in_play = save_format.loads((home / "game.json").read_bytes())
    for start in (opened(), opened()):
        assert (games_in(start), start.saved, start.notices) == (["Maya", "Red", "Sam"], in_play, [])
        assert records(start) == {
            **dict.fromkeys(("Maya", "Dad", "Sam", "Grandma"), (0, 0, None, None)),
            "Zoë": (0, 0, None, 18),
        }
        assert [each.name for each in start.settings.roster.players if each.lessons] == ["Maya", "Dad"]
        assert start.settings.speed == 2
    assert "best solo" not in (home / "settings.txt").read_text("utf-8")
    assert list(home.glob("*.json")) == []


def test_the_second_release_comes_through_whole(home):
    as_left_by("51998e0", home)
    roster = players_format.loads((home / "players.json").read_bytes())
    with_real_dice = save_format.loads((home / "game-unfinished-2.json").read_bytes())
    for start in (opened(), opened()):
        assert (games_in(start), start.settings.roster, start.notices) == (["Maya", "Red", "Sam", "Maya"], roster, [])
        assert (records(start)["Maya"], records(start)["Red"]) == ((1, 1, 18, None), (1, 0, None, 17))
        assert start.games.listed[2].match == with_real_dice
        assert Path(start.games.listed[1].match.theme.heroes[0].picture).parent == home / "themes" / "photos"


@pytest.mark.parametrize(
    ("release", "tokens"),
    [("b1d9161", [[1, "lion", 3], [1, "hulk", 5]]), ("51998e0", [[1, "rex", 3], [1, "hulk", 3]])],
)
def test_their_games_can_be_played_on(tmp_path, home, release, tokens):
    as_left_by(release, home)
    done = type_game(tmp_path, ["yes", "score hulk", "undo", "undo", "go back to the old game", "an older game"])
    first, *older = only(done.events, "resumed")
    assert first == {"event": "resumed", "tokens": [], "teams": [[1, 4]]}
    assert len(only(done.events, "undone")) == 2
    assert [event["tokens"][0] for event in older] == tokens


@pytest.mark.parametrize("release", ["b1d9161", "51998e0"])
def test_a_kill_at_any_step_loses_nothing_and_doubles_nothing(home, release, runs):
    as_left_by(release, home)
    whole = opened()
    for step in range(1, 200, runs(7, 1)):
        shutil.rmtree(home)
        as_left_by(release, home)
        status = subprocess.run([sys.executable, "-c", DYING, str(step)], check=False).returncode
        after = opened()
        assert (games_in(after), after.settings, after.saved) == (games_in(whole), whole.settings, whole.saved)
        assert (after.notices, list(home.glob("*.json")), list(home.glob(".*"))) == ([], [], [])
        if status == 0:
            break
    assert status == 0 and step > 20


def test_a_game_file_that_is_dropped_in_is_taken_in_also_while_the_game_runs(home):
    running = play(opened(), "Ann")
    for name in ("game.json", "game (1).json"):
        (home / name).write_text(save_format.dumps(unfinished("Ben")))
        running.keep(running.catch_up(running.settings), unfinished("Ann"))
    assert (games_in(opened()), opened().saved) == (["Ben", "Ben", "Ann"], unfinished("Ann"))
    (home / "game.json").write_text(save_format.dumps(unfinished("Ben")))
    assert opened().saved == unfinished("Ben")


def test_players_that_are_put_back_join_those_who_have_played_since(home):
    as_left_by("51998e0", home)
    running = opened()
    roster = running.settings.roster
    settings = replace(running.settings, roster=roster.with_player(replace(roster.player("Maya"), games=9)))
    running.keep(settings, None)
    shutil.copy(FIXTURES / "home-51998e0" / "players.json", home)
    shutil.copy(FIXTURES / "players-v1.json", home)
    running.keep(running.catch_up(settings), None)
    after = opened()
    assert (records(after)["Maya"][0], records(after)["小明"], len(after.settings.roster.results)) == (
        9,
        (5, 3, 19, 21),
        3,
    )


def test_a_file_that_cannot_be_read_for_one_start_is_taken_in_at_the_next(home, monkeypatch):
    def denied(_):
        raise PermissionError(13, "Permission denied")

    as_left_by("51998e0", home)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", denied)
        assert "can't be read just now" in opened().notices[0].text
    assert (len(games_in(opened())), records(opened())["Maya"]) == (4, (1, 1, 18, None))


@pytest.mark.parametrize("kind", ["game", "players"])
@pytest.mark.parametrize(
    ("content", "label"),
    [(b"", "damaged"), (b'{"version": 1, "ga', "damaged"), (b"[" * 100_000, "damaged"), (b'{"version": 99}', "newer")],
    ids=["empty", "cut short", "nested", "newer"],
)
def test_a_file_that_cannot_be_used_is_kept_and_named_once(home, kind, content, label):
    as_left_by("51998e0", home)
    (home / f"{kind}.json").write_bytes(content)
    [notice] = opened().notices
    assert f"{kind}-{label}.json" in notice.text and (home / f"{kind}-{label}.json").read_bytes() == content
    assert opened().notices == [] and len(games_in(opened())) >= 3
