import pytest

from rigs.speaking import recognizer_folder, second_recognizer
from voicegame.recognition.listener import Listener
from voicegame.recognition.recognizers.vosk import load_model
from voicegame.themes.loading import default_theme


@pytest.fixture(scope="package")
def model():
    return load_model(recognizer_folder())


@pytest.fixture(scope="package")
def listener(model):
    return Listener(model, default_theme(), second_recognizer())
