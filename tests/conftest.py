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


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the saves and settings of the person who runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("VOICEGAME_HOME", str(folder))
    return folder
