import pytest

from rigs.speaking import any_recognizers, both_recognizers, vosk
from voicegame.recognition.listener import Listener
from voicegame.themes.loading import default_theme


@pytest.fixture(scope="package")
def model():
    return vosk()


@pytest.fixture(scope="package")
def listener():
    """The game at its best."""
    return Listener(both_recognizers(), default_theme())


@pytest.fixture(scope="package")
def any_listener():
    return Listener(any_recognizers(), default_theme())
