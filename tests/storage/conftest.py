import pytest


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """A deletion empties the narration's cache."""
    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"
