import pytest

from tests.speaking import recognizer_folder
from voicegame.hearing.recognizer import load_model


@pytest.fixture(scope="package")
def model():
    return load_model(recognizer_folder())
