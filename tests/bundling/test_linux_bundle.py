"""The download that `run.py bundle` has built, unpacked elsewhere, with no checkout, Python, PortAudio or network."""

import shutil
import subprocess
from pathlib import Path

import pytest

from bundling import trial
from rigs import bundle
from rigs.desktop import Desktop
from rigs.sound_server import wait_for
from rigs.webdrivers import screen
from rigs.whole_game import assert_plays_by_voice
from voicegame.downloads.model_list import RECEIPT

pytestmark = pytest.mark.bundle


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked")
    yield bundle.unpacked(folder / "Zoë's games")
    shutil.rmtree(folder)


def run(program, folder, *arguments, typed=""):
    command = [*bundle.shut_away(program, folder), *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def test_every_part_has_its_licence(program):
    contents = (program.parent / "Licences" / "Contents.txt").read_text("utf-8")
    assert "NOT KNOWN" not in contents
    for part in ("Python 3", "piper-tts", "eSpeak NG", "Kaldi", "PortAudio", "en_US-ljspeech", "moonshine"):
        texts = [file for file in program.parent.glob(f"Licences/{part}*/*") if file.name != "About.txt"]
        assert part in contents and texts, part


def test_every_model_passed_its_makers_checksum(program):
    """A folder that VOICEGAME_MODEL names has no receipt."""
    for network in (*program.parent.rglob("final.mdl"), *program.parent.glob("*/voicegame/models/*/*")):
        assert any((folder / RECEIPT).exists() for folder in network.parents[:2]), network


def test_it_finds_the_game_and_the_players_of_an_earlier_install(program, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "home-51998e0", tmp_path / "home")
    printed = run(program, tmp_path, "--text", "--log", "log", typed="yes\nscores\n")
    assert '"resumed"' in (tmp_path / "log").read_text("utf-8") and "Maya" in printed


def test_a_second_double_click_brings_up_the_board_and_the_window_closes_the_game(program, tmp_path):
    command = bundle.shut_away(program, tmp_path, network=True)
    with screen() as environment, (desktop := Desktop(environment, tmp_path)).start(*command) as first:
        (board,) = wait_for(desktop.visits, 120)
        assert board.startswith("http://127.0.0.1:") and "_internal" not in board
        with desktop.start(*command) as second:
            assert second.wait(120) == 0
            wait_for(lambda: desktop.visits() == [board, board], 60)
        wait_for(lambda: desktop.title() == "Voicegame", 60)
        desktop.press_close()
        assert first.wait(60) == 0


@pytest.mark.realtime
def test_the_demo_is_played_by_voice(program, tmp_path):
    assert trial.was_played_by_voice(printed := run(program, tmp_path, *trial.DEMO, "demo.wav")), printed


@pytest.mark.realtime
def test_a_game_is_played_by_voice(program, tmp_path):
    assert_plays_by_voice(bundle.shut_away(program, tmp_path), tmp_path / "home", tmp_path)
