import pytest

from rigs.speaking import recognizer_folder
from voicegame.recognition.recognizers.vosk import load_model


@pytest.fixture(scope="package")
def model():
    return load_model(recognizer_folder())
