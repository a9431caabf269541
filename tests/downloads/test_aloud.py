import sys

import pytest

from voicegame.downloads import aloud, progress


@pytest.fixture
def spoken(tmp_path, monkeypatch):
    record = tmp_path / "spoken"
    record.touch()
    speaker = (sys.executable, "-c", f"open({str(record)!r}, 'a').write(input() + '|')")
    monkeypatch.setattr(aloud, "SPEAKERS", [("not-installed",), speaker])
    return record.read_text


def test_a_download_says_what_it_is_and_now_and_then_how_far_it_has_come(spoken, monkeypatch):
    monkeypatch.setattr(progress, "somebody_is_there", lambda: True)
    with progress.Progress("the voice", 1_000_000) as download:
        download.reach(100_000)
        monkeypatch.setattr(aloud, "PAUSE_SECONDS", 0)
        download.reach(400_000)
    assert spoken() == "Fetching the voice.|40 percent.|"


def test_nothing_is_said_to_a_script(spoken):
    with progress.Progress("the voice", 1_000_000) as download:
        download.reach(400_000)
    assert spoken() == ""


def test_speech_that_hangs_is_given_up(monkeypatch, tmp_path):
    hanging = (sys.executable, "-c", "import time; time.sleep(600)")
    monkeypatch.setattr(aloud, "SPEAKERS", [hanging])
    monkeypatch.setattr(aloud, "LONGEST_SENTENCE_SECONDS", 0.1)
    started, popen = [], aloud.subprocess.Popen
    monkeypatch.setattr(aloud.subprocess, "Popen", lambda *a, **k: started.append(popen(*a, **k)) or started[-1])
    announcer = aloud.Announcer(audible=True)
    for sentence in ("One.", "Two.", "Three."):
        announcer.say(sentence)
    assert [process.poll() is not None for process in started] == [True]
