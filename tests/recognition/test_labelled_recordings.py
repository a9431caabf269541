"""The benchmark and the fitting script, run as a developer runs them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile

from fitting.gathering import Gatherer
from rigs.labelled import clips_in
from rigs.speaking import moonshine
from tests.recognition.scenes import RATE, scene
from voicegame.problem import Problem
from voicegame.recognition.deciding.confidence import Confidence, Network, fitted_confidence

pytestmark = pytest.mark.usefixtures("model")


def run(*arguments):
    command = [sys.executable, "-m", *map(str, arguments)]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True).stdout


def record(folder, clips):
    labels = []
    for number, (group, text, command, speaker) in enumerate(clips):
        soundfile.write(folder / f"{number}.wav", scene(text, after=0.1), RATE)
        labels.append(
            {"file": f"{number}.wav", "set": group, "expect": "choice", "command": command, "speaker": speaker}
        )
    (folder / "labels.jsonl").write_text("\n".join(map(json.dumps, labels)))


def test_the_benchmark_grades_the_game_and_stock_vosk(tmp_path):
    good, mislabelled = ("good", "Score Storm.", "score storm", None), ("mislabelled", "Score Storm.", "roll", None)
    record(tmp_path, [good, mislabelled, ("talk", "Do you want a bread roll?", None, None)])
    rows = [line.split() for line in run("benchmarks.hearing", tmp_path).splitlines()[2:]]
    right = [(row[0], row[1]) for row in rows if row[3] == "100.0"]
    assert right == [("good", "both"), ("good", "stock"), ("talk", "both")]


def test_the_fit_is_graded_only_on_speakers_that_it_has_not_seen(tmp_path):
    moonshine()
    # The two are labelled in opposite ways, so whatever is learned from one is wrong for the other.
    first = [("first", "Score Storm.", "score storm", "ann"), ("first", "Roll again.", None, "ann")]
    record(tmp_path, [*first, ("second", "Score Storm.", None, "bob"), ("second", "Roll again.", "roll", "bob")])
    printed = run("fitting", tmp_path, "--cache", tmp_path / "cache", "--credit", "Piper", "--write", tmp_path / "fit")
    assert {line.split()[2] for line in printed.splitlines() if line.startswith(("first", "second"))} == {"0.0"}
    written = json.loads((tmp_path / "fit").read_text())
    assert written["fitted on"] == {"credit": ["Piper"], "recordings": {"first": 2, "second": 2}}
    for case, network in fitted_confidence().networks.items():
        assert Network.read(written[case]).features == network.features


def test_a_recording_that_was_replaced_is_heard_again(tmp_path):
    moonshine()
    gatherer, texts = Gatherer(tmp_path / "cache"), []
    for text in ("Score Storm.", "Roll again."):
        record(tmp_path, [("one", text, None, None)])
        texts += [each.best.text for each in gatherer.evidence(next(clips_in(tmp_path)), "both")]
    assert texts == ["score storm", "roll again"]


def test_a_confidence_of_another_format_is_refused():
    with pytest.raises(Problem, match="format 1"):
        Confidence.read('{"format": 1}')


def test_a_bad_label_is_named(tmp_path):
    (tmp_path / "labels.jsonl").write_text('\n{"file": "a.wav", "expect": "roll", "command": "zxqvy zxqvy"}')
    with pytest.raises(Problem, match="line 2"):
        list(clips_in(tmp_path))
