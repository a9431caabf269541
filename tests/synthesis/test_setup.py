import pytest

from rigs import speaking
from voicegame.cli.main import main
from voicegame.synthesis.synthesizer import Synthesizer


@pytest.fixture(scope="module")
def recognizer():
    return speaking.vosk_folder()


def test_after_setup_the_first_line_needs_no_synthesizer(recognizer, cache, open_speech, monkeypatch, capsys):
    assert main(["setup", "--model", str(recognizer)]) == 0
    assert "no internet" in capsys.readouterr().out
    monkeypatch.setattr(Synthesizer, "tend", lambda _: None)  # no voice is ever started
    monkeypatch.setattr(Synthesizer, "speak", lambda *_: pytest.fail("the line was not in the cache"))
    assert len(open_speech().render("Hello, heroes!")) > 10_000
