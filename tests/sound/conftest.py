import pytest

from rigs.sound_server import SoundServer


@pytest.fixture
def server(monkeypatch):
    """Not yet started."""
    with SoundServer() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server
