"""One game by voice alone, over the narrator and through its echo, with every system call of every process watched."""

import contextlib
import re
import sqlite3
import stat
from pathlib import Path

import pytest

from rigs import needs
from rigs.playing import FIVE_OF_EACH, NAMES, SoloGame, family, hurry
from rigs.sound_server import SoundServer
from voicegame.storage.folders import cache_folder

pytestmark = pytest.mark.realtime


def files_being_written(pid):
    for link in Path(f"/proc/{pid}/fd").glob("*"):
        with contextlib.suppress(OSError):
            if link.lstat().st_mode & stat.S_IWUSR and link.readlink().is_file():
                yield link.readlink()


def texts_in(database):
    with contextlib.closing(sqlite3.connect(database)) as connection:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        rows = [row for (name,) in tables for row in connection.execute(f"SELECT * FROM {name}")]
    return [value.decode() if isinstance(value, bytes) else str(value) for row in rows for value in row]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    calls = "trace=socket,connect,bind,open,openat,openat2,creat"
    traces = folder / "calls"
    traces.mkdir()
    # A file for each thread (-ff): in a shared one, calls made at the same moment cut each other's lines in two.
    watch = [needs.program("strace"), "-ff", "-ttt", "-qq", "--seccomp-bpf", "-e", calls, "-o", traces / "thread"]
    hurry(folder / "home")
    with SoundServer(echo=0.3) as server:
        server.start().environment |= {"VOICEGAME_HOME": str(folder / "home"), "BROWSER": "true"}
        with SoloGame(server, folder, "--dice", FIVE_OF_EACH, "--board", under=watch) as game:
            game.speak_move()
            game.finish(lambda: game.speak_move(interrupting=True))
            game.until_waiting()
            game.held_open = {path for pid in family(game.process.pid) for path in files_being_written(pid)}
    game.folder = folder
    game.calls = [call for trace in traces.iterdir() for call in trace.read_text().splitlines()]
    return game


def test_a_whole_game_is_played_by_voice(game):
    assert {event["hero"] for event in game.events("scored")} == set(NAMES)
    assert all(event["spoken"] for event in game.commands())
    assert game.events("waiting")[-1]["expect"] == "yes-no"
    assert game.errors.read_text() == ""


def test_it_uses_no_address_but_loopback(game):
    addresses = {match[1] for call in game.calls if (match := re.search(r'(?:inet_addr\(|AF_INET6, )"(.*?)"', call))}
    assert "127.0.0.1" in addresses and addresses <= {"127.0.0.1", "::1"}
    without_connection = [call for call in game.calls if re.search(r"socket\(AF_INET6?, SOCK_(DGRAM|RAW)", call)]
    assert without_connection == []


def test_it_writes_no_sound_but_the_narrators(game):
    first_word = game.events("waiting")[0]["time"]
    calls = [call for call in game.calls if " = -1 " not in call and float(call.split()[0]) > first_word]
    opened = {Path(match[1]) for call in calls if (match := re.search(r'"(.*?)", .*O_(WRONLY|RDWR)', call))}
    home, written = game.folder / "home", opened | game.held_open
    assert game.log in written and any(path.is_relative_to(home) for path in written)
    places = (game.log, game.errors, game.folder / "calls", home, cache_folder() / "narration", "/dev")
    strays = {path for path in written if "__pycache__" not in path.parts and not any(map(path.is_relative_to, places))}
    assert strays == set()
    for file in home.rglob("*.*"):
        if file.suffix == ".sqlite3":
            assert file.stat().st_size < 60_000 and "\0" not in "".join(texts_in(file))
        elif file.suffix != ".sqlite3-journal":  # left by the kill that ends the test's game
            assert "\0" not in file.read_text(encoding="utf-8") and file.stat().st_size < 30_000
