from pathlib import Path

import pytest

from bundling import contents, models
from installer.places import ROOT
from voicegame.problem import Problem


def test_modules_and_files_that_no_import_leads_to_are_found():
    assert {"voicegame.cli.demo", "voicegame.synthesis.worker", "voicegame"} <= set(contents.game_modules())
    folders = {Path(file).name: folder for file, folder in contents.game_files()}
    assert (folders["rattle.flac"], folders["models.toml"]) == ("voicegame/audio", "voicegame/models")
    assert any(Path(file).name.startswith("libvosk") for file, _ in contents.library_files())


def test_a_model_that_the_user_names_never_gets_in(tmp_path, monkeypatch):
    (tmp_path / "model" / "am").mkdir(parents=True)
    (tmp_path / "model" / "am" / "final.mdl").touch()
    monkeypatch.setenv("VOICEGAME_MODEL", str(tmp_path / "model"))
    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))
    assert not [file for file, _ in contents.game_files() if "final.mdl" in file]


def test_no_bundle_is_built_that_could_not_speak_or_hear(tmp_path, monkeypatch):
    def offline(_):
        raise Problem("It doesn't answer.")

    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path))
    monkeypatch.setattr(models, "download", offline)
    with pytest.raises(Problem, match="needs the narrator's voice and a recognizer"):
        models.fetch_models()


def test_the_game_starts_python_only_where_a_bundle_is_provided_for():
    users = {file.name for file in (ROOT / "voicegame").rglob("*.py") if "sys.executable" in file.read_text("utf-8")}
    assert users == {"starting.py", "sources.py"}, "use voicegame.processes.starting.module_command"
