"""The Windows builds of Python and of every library, set up by run.py as on a family's laptop."""

import pytest

from rigs.playing import FIVE_OF_EACH
from rigs.whole_game import assert_plays_by_voice
from rigs.wine import Wine

pytestmark = [pytest.mark.platform, pytest.mark.realtime]

DOUBLE_CLICK = ("cmd", "/c", "Play on Windows.bat")
# Where Windows differs: files, encodings, and libraries with compiled parts.
TESTS_THAT_APPLY = [
    *(f"tests/storage/test_{name}.py" for name in ("atomic", "settings", "save_format", "theme_shelf")),
    *(f"tests/storage/test_{name}.py" for name in ("database", "backup")),
    *(f"tests/installer/test_{name}.py" for name in ("icon", "pythons", "run")),
    *(f"tests/sound/test_{name}.py" for name in ("channels", "recordings", "mixer", "resampling")),
    *("tests/sound/devices/test_duplex.py", "tests/downloads/test_fetching.py", "tests/test_textfile.py"),
    "--deselect=tests/downloads/test_fetching.py::test_a_killed_download_is_never_loaded_and_is_swept_up_later",
]


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    with Wine(tmp_path_factory.mktemp("windows")) as windows:
        windows.install_python()
        status, printed = windows.run("python", "run.py", "setup", seconds=600)
        assert status == 0, printed + (windows.checkout / "setup.log").read_text("utf-8")[-3000:]
        yield windows


def test_a_double_click_starts_the_game(windows):
    status, printed = windows.run(*DOUBLE_CLICK, "--text", "--players", "1", "--dice", FIVE_OF_EACH, typed="roll\n")
    assert status == 0 and "Hulks" in printed, printed
    assert "Getting the game ready" not in printed


def test_a_double_click_without_python_says_where_to_get_it(windows):
    status, printed = windows.run(*DOUBLE_CLICK, typed="\n", WINEPATH=r"C:\windows")
    assert status == 1 and "python.org" in printed, printed


def test_a_missing_visual_cpp_runtime_is_named(windows):
    (windows.checkout / ".venv/has-visual-cpp").unlink(missing_ok=True)
    without = windows.environment["WINEDLLOVERRIDES"] + ";msvcp140,msvcp140_1=d"
    _, printed = windows.run(
        "python", "run.py", "hear", "--expect", "roll", "audio/tick.flac", WINEDLLOVERRIDES=without
    )
    assert "Visual C++" in printed and "vc_redist.x64.exe" in printed
    assert "Traceback" not in printed, printed


def test_the_tests_that_apply_pass(windows):
    windows.add_libraries("pytest", "hypothesis")
    options = ("-q", "--tb=short", "--override-ini=faulthandler_timeout=100")  # a hang shows itself before ours ends
    status, printed = windows.run(windows.venv_python, "-m", "pytest", *options, *TESTS_THAT_APPLY)
    assert status == 0, printed


def test_a_game_is_played_by_voice(windows, home, tmp_path):
    assert_plays_by_voice(windows.command(windows.venv_python, "-m", "voicegame"), home, tmp_path)
