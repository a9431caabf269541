import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would every game that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the saves and settings of the person who runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("VOICEGAME_HOME", str(folder))
    return folder


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the soak tests at full length")


@pytest.fixture
def runs(request):
    """Picks how often a soak test repeats."""
    return lambda short, long: long if request.config.getoption("--long") else short
