"""The Windows bundle, built by run.py and then played with its Python and its checkout gone."""

import shutil

import pytest

from bundling import places, trial
from rigs.whole_game import assert_plays_by_voice
from rigs.wine import Wine, on_windows

pytestmark = pytest.mark.bundle


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows")
    with Wine(folder) as windows:
        windows.install_python()
        for made in filter(lambda each: each.exists(), (places.CACHE / "models", places.LINES)):  # by the Linux build
            shutil.copytree(made, windows.checkout / made.relative_to(places.ROOT))
        status, printed = windows.run("python", "run.py", "bundle", seconds=3600)
        assert status == 0, printed
        download = shutil.copy(trial.newest_download("windows", windows.checkout / "dist"), folder)
        windows.program = trial.unpack(download, folder / "Zoë's games", "windows")
        windows.keep_only(windows.program.parent)
        yield windows


def test_it_brings_the_visual_cpp_runtime_and_every_licence(windows):
    files = {file.name.lower() for file in windows.program.parent.glob("_internal/*")}
    assert {"msvcp140.dll", "msvcp140_1.dll", "vcruntime140.dll", "vcruntime140_1.dll"} <= files
    assert "NOT KNOWN" not in (windows.program.parent / "Licences/Contents.txt").read_text("utf-8")


@pytest.mark.realtime
def test_the_demo_and_a_game_are_played_by_voice(windows, home, tmp_path):
    status, printed = windows.run(windows.program, *trial.DEMO, on_windows(tmp_path / "demo.wav"))
    assert status == 0 and trial.was_played_by_voice(printed), printed
    assert_plays_by_voice(windows.command(windows.program.with_name("Voicegame.exe")), home, tmp_path)
