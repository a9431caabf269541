import io
import shutil
import zipfile

import pytest

from rigs.running import open_game, type_game
from tests.storage.homes import as_left_by, files_with, games_in, opened, play
from voicegame.family.changes import delete_player
from voicegame.storage.backup import backup_of
from voicegame.synthesis.cache import NarrationCache


@pytest.fixture(autouse=True)
def family(home):
    as_left_by("51998e0", home)


def test_a_deleted_player_is_in_no_file_and_does_not_come_back(tmp_path, home):
    (home / "game-damaged.json").write_bytes((home / "game.json").read_bytes()[:-9])
    (home / "players-newer.json").write_text('{"version": 99, "name": "Zo\\u00eb"}')
    (home / "game-damaged-2.json").write_text("Mayan, who is somebody else")
    (home / "settings-unreadable.txt").write_bytes("{\\rtf names: Maya".encode("utf-16"))
    (home / ".players.json.x.unfinished").write_text("Maya")
    with (home / "settings.txt").open("a") as settings:
        settings.write("# names: Maya, Maya\n")
    start = play(opened(), *["Maya", "Ann"] * 15)
    start.restore(backup_of(start.database))
    shutil.copy(home / "family.sqlite3", home / "family-damaged.sqlite3")
    done = type_game(tmp_path, ["yes", "delete player Maya", "yes", "delete player Zoë", "yes", "roll"])
    assert done.stdout.count("I've forgotten") == 2
    assert [files_with(home, word) for word in ("Maya", "Zoë", "Zo\\u00eb")] == [["game-damaged-2.json"], [], []]
    assert not (home / "settings-unreadable.txt").exists()
    after = opened()
    assert [player.name for player in after.settings.roster.named] == ["Sam", "Grandma", "Ann"]
    assert len(games_in(after)) == 34
    assert b"Maya" not in zipfile.ZipFile(io.BytesIO(backup_of(after.database))).read("family.sqlite3")


def test_the_narration_goes_and_the_goodbye_is_not_stored(cache):
    narration, start = NarrationCache(cache / "narration"), opened()
    narration.put("hello", b"Hello, Sam!")
    assert files_with(cache, "Sam")
    start.delete_player("Sam", delete_player(start.settings, "Sam"))
    narration.put("goodbye", b"I've forgotten Sam.")
    assert files_with(cache, "Sam") == []


def test_on_a_full_disk_nobody_is_said_to_be_forgotten(tmp_path):
    resource = pytest.importorskip("resource")
    before = opened().settings
    done = type_game(
        tmp_path,
        ["yes", "delete player Sam", "yes", "delete player Sam"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)),
    )
    assert "forgotten" not in done.stdout and "Nobody was deleted" in done.stdout
    assert opened().settings == before


def test_in_a_second_copy_nobody_is_said_to_be_forgotten(tmp_path):
    with open_game(tmp_path / "first.jsonl"):
        done = type_game(tmp_path, ["delete player Sam", "yes"])
    assert "forgotten" not in done.stdout and "Nobody was deleted. Another copy" in done.stdout
    assert opened().settings.roster.find("Sam")
