import sys

import pytest

from rigs import speaking
from voicegame.cli.main import main


@pytest.fixture(scope="module")
def recognizer():
    return speaking.recognizer_folder()


def test_after_setup_the_first_line_needs_no_synthesizer(recognizer, cache, open_speech, monkeypatch, capsys):
    assert main(["setup", "--model", str(recognizer)]) == 0
    assert "no internet" in capsys.readouterr().out
    monkeypatch.setattr(sys, "executable", str(cache / "gone"))
    speech = open_speech()
    assert len(speech.render("Hello, heroes!")) > 10_000
    assert speech.render("Goodbye, heroes!") is None
