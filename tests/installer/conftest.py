import pytest

from installer import places


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """An empty one, in a folder whose name needs quoting."""
    root = tmp_path / "Zoë's $100% game"
    (root / "locks").mkdir(parents=True)
    (root / "pyproject.toml").write_text("first")
    for name, path in {"ROOT": root, "VENV": root / ".venv", "LOCKS": root / "locks", "LOG": root / "log"}.items():
        monkeypatch.setattr(places, name, path)
    monkeypatch.setattr(places, "BUNDLING", root / "build")
    return root
