"""What a home adds: stray words, poor microphones, real dice, people's names, and models that are missing."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import soundfile
import soxr

from rigs.speaking import both_recognizers, synthesize
from tests.recognition.scenes import CHILD, CHOICE, RATE, THEME, acted, scene, settled
from voicegame.commands.attention import Verdict
from voicegame.commands.calls import dice_in
from voicegame.commands.command import Verb
from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.listener import Listener
from voicegame.sound.effects import effect
from voicegame.sound.samples import PLAYING_RATE

DICE = Moment(Expect.DICE, real_dice=True)


@pytest.mark.parametrize("word", ["Monkey!", "Hamburger.", "Um.", "Billy!", "Elephant."])
def test_a_stray_word_makes_no_move(listener, word):
    assert acted(listener, scene(word, pitch=CHILD)) == []


def test_a_word_whose_start_was_cut_is_noticed_and_makes_no_wrong_move():
    seen = []
    listener, said = Listener(both_recognizers(), THEME, seen.append), synthesize("Score Storm.")
    assert acted(listener, np.pad(said[round(0.22 * RATE) :], RATE)) in ([], ["score storm"])
    acted(listener, scene("Score Storm."))
    assert [each.acoustics.cut for each in seen] == [True, False]


@pytest.mark.parametrize(
    ("parts", "dice"),
    [
        (("Three Hulks, a Storm and Spider-Man.",), [0, 0, 0, 1, 5]),
        (("Wolverine.", 1.4, "Storm.", 1.0, "Storm.", 1.6, "Captain America.", 0.6, "Wolverine."), [1, 1, 2, 2, 3]),
        (("I got two Storms.",), [1, 1]),
    ],
)
def test_a_call_of_real_dice_is_one_utterance(listener, parts, dice):
    (call,) = settled(listener, scene(*parts), DICE)
    assert (call.verdict, call.command.verb, sorted(dice_in(call.command.picks))) == (Verdict.ACT, Verb.ROLLED, dice)


def test_the_quick_way_keeps_its_count(listener):
    assert acted(listener, scene("Score four Wolverines."), DICE) == ["score 4 wolverine"]


def test_a_cup_of_dice_is_no_command(listener):
    cup = np.concatenate([soxr.resample(effect(name), PLAYING_RATE, RATE) for name in ("rattle", "rattle", "land")])
    assert [each for each in settled(listener, np.pad(2 * cup, RATE), DICE) if each.verdict is not Verdict.IGNORE] == []


@pytest.mark.parametrize(
    ("moment", "text", "names"),
    [
        (Moment(Expect.ROLL), "My name is Jessica.", ["jessica"]),
        (Moment(Expect.NUMBER, takes_name=True), "Oliver.", ["oliver"]),
        (Moment(Expect.NUMBER, takes_name=True, names=("Maya", "Dad")), "Maya and Dad.", ["maya", "dad"]),
    ],
)
def test_people_are_heard_by_name(listener, moment, text, names):
    (heard,) = settled(listener, scene(text, pitch=1.15), moment)
    assert heard.command and [name.lower() for name in heard.command.names] == names


def test_a_player_at_the_table_can_be_named(listener):
    assert acted(listener, scene("Jessica goes first."), replace(CHOICE, seats=("Sam", "Jessica"))) == ["starter 2"]


def test_a_wording_that_nobody_listed_is_understood(listener):
    (heard,) = settled(listener, scene("Mommy, I gotta go potty real bad.", pitch=CHILD))
    assert heard.command.verb is Verb.PAUSE


@pytest.mark.usefixtures("model")
def test_without_onnx_runtime_the_game_still_hears_and_says_how_to_mend_it(tmp_path):
    soundfile.write(tmp_path / "a.wav", scene("Score Wolverine."), RATE)
    broken = "import sys; sys.modules['onnxruntime'] = None; from voicegame.cli.main import main; sys.exit(main())"
    done = subprocess.run([sys.executable, "-c", broken, "hear", tmp_path / "a.wav"], capture_output=True, text=True)
    assert done.returncode == 0 and '"commands": ["score wolverine"]' in done.stdout
    assert "start the game again" in done.stderr and "Traceback" not in done.stderr
