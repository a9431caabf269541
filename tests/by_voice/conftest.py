import pytest

from rigs.playing import hurry
from rigs.sound_server import SoundServer


@pytest.fixture
def server(home):
    """Not yet started. Its microphone hears its loudspeaker."""
    hurry(home)
    with SoundServer(echo=0.3) as server:
        yield server
