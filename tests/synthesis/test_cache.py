import os

import pytest

from voicegame.synthesis import cache
from voicegame.synthesis.cache import NarrationCache


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr(cache, "MEMORY_BYTES", 3_000)
    monkeypatch.setattr(cache, "DISK_BYTES", 10_000)


def test_the_disk_keeps_to_its_limit_and_forgets_what_was_used_longest_ago(tmp_path):
    narration = NarrationCache(tmp_path)
    for number in range(30):
        narration.put(str(number), bytes(1_000))
        os.utime(tmp_path / str(number), (number, number))
        assert NarrationCache(tmp_path).get("0") == bytes(1_000)
        assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 10_000
    assert NarrationCache(tmp_path).get("29") and not NarrationCache(tmp_path).get("1")


def test_without_a_disk_memory_keeps_the_newest_within_its_limit(tmp_path):
    (tmp_path / "file").touch()
    narration = NarrationCache(tmp_path / "file" / "narration")
    for key in "abcde":
        narration.put(key, bytes(1_000))
    assert [key for key in "abcde" if narration.get(key)] == ["c", "d", "e"]


@pytest.mark.parametrize("kept", [0, 3, 4, 500])
def test_a_file_that_was_cut_short_is_not_played(tmp_path, kept):
    NarrationCache(tmp_path).put("key", b"sound" * 200)
    os.truncate(tmp_path / "key", kept)
    assert NarrationCache(tmp_path).get("key") is None
