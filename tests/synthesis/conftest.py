import shutil

import pytest

from rigs import speaking
from voicegame.synthesis import speech, synthesizer


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))
    (tmp_path / "cache").mkdir()
    return tmp_path / "cache"


@pytest.fixture
def cache(request):
    """One that holds the natural voice and no narration."""
    voices = speaking.voice_file().parent.parent
    folder = request.getfixturevalue("empty_cache")
    try:
        (folder / "models").symlink_to(voices, target_is_directory=True)
    except OSError:  # Windows lets few users make links
        shutil.copytree(voices, folder / "models")
    return folder


@pytest.fixture
def open_speech(monkeypatch):
    """Makes a Speech that keeps its `notices`, and that doesn't take a busy machine for a hung voice."""
    monkeypatch.setattr(synthesizer, "LOADING_SECONDS", 120)
    monkeypatch.setattr(synthesizer, "SPEAKING_SECONDS", 120)
    monkeypatch.setattr(synthesizer, "SLOW_LOADING_SECONDS", 120)
    opened = []

    def make(choice=None):
        notices = []
        opened.append(speech.Speech(choice, notices.append))
        opened[-1].notices = notices
        return opened[-1]

    yield make
    for each in opened:
        each.close()
