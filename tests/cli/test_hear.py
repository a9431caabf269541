import json

import numpy as np
import pytest
import soundfile
import soxr

from rigs.speaking import any_recognizers, both_recognizers
from tests.recognition.scenes import RATE, scene
from voicegame.cli.main import main
from voicegame.problem import Problem
from voicegame.sound.recordings import MOST_MINUTES, recording_blocks


def hear(capsys, *arguments):
    any_recognizers()
    status = main(["hear", *map(str, arguments)])
    printed = capsys.readouterr()
    return status, [json.loads(line) for line in printed.out.splitlines()], printed.err


def test_every_form_of_a_recording_gives_the_same_command(tmp_path, capsys):
    forms = {"phone.wav": (8_000, [1]), "faint.flac": (22_050, [0.02]), "left.ogg": (44_100, [1, 0])}
    forms |= {"loud stéréo.wav": (48_000, [6, 6])}
    for name, (rate, gains) in forms.items():
        sound = soxr.resample(scene("Keep the Wolverines.", after=0.1), RATE, rate)
        soundfile.write(tmp_path / name, np.outer(sound, gains).clip(-1, 1), rate)
    status, lines, _ = hear(capsys, *(tmp_path / name for name in forms))
    assert status == 0
    assert [(line["file"], line["commands"], line["unsure"]) for line in lines] == [
        (str(tmp_path / name), ["keep wolverine"], []) for name in forms
    ]


def test_files_do_not_affect_each_other(tmp_path, capsys):
    sounds = {"start.wav": scene("Score the", after=0), "empty.wav": np.zeros(0), "name.wav": scene("Grandma.")}
    for name, sound in sounds.items():
        soundfile.write(tmp_path / name, sound, RATE)
    _, lines, _ = hear(capsys, "--heroes", "Ann,Grandma,Rex,Dad,Lucy,Robin", *(tmp_path / name for name in sounds))
    assert [line["commands"] for line in lines[1:]] == [[], ["keep grandma"]]


@pytest.mark.parametrize(
    ("options", "cause"), [([], "can't be opened"), (["--heroes", "Ann,Anne,Rex,Dad,Lucy,Robin"], "sound the same")]
)
def test_a_problem_is_one_line_and_a_status(tmp_path, capsys, options, cause):
    status, lines, error = hear(capsys, *options, tmp_path / "missing.wav")
    assert (status, lines, "Traceback" in error) == (2, [], False)
    assert cause in error.splitlines()[-1]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.mkdir(), "not a file"),
        (lambda path: path.touch(), "not a recording"),
        (lambda path: path.write_text("roll the dice"), "not a recording"),
        (lambda path: soundfile.write(path, np.zeros(100), 4_000), "4000 samples a second"),
        (lambda path: soundfile.write(path, np.zeros(8_000 * 60 * MOST_MINUTES + 1, "int16"), 8_000), "longer than"),
    ],
)
def test_an_unusable_recording_is_refused_before_any_of_it_is_heard(tmp_path, make, cause):
    make(tmp_path / "a.flac")
    with pytest.raises(Problem, match=cause):
        next(recording_blocks(tmp_path / "a.flac"))


def test_examples_teach_a_voice_and_nothing_is_stored(tmp_path, capsys, home):
    both_recognizers()
    for name, pitch in (("taught.wav", 1.25), ("later.wav", 1.3)):
        soundfile.write(tmp_path / name, scene("Teep bida duh!", pitch=pitch), RATE)
    soundfile.write(tmp_path / "silent.wav", np.zeros(RATE), RATE)
    entries = [
        {"file": name, "expect": "choice", "command": "keep spider-girl"} for name in ("taught.wav", "silent.wav")
    ]
    (tmp_path / "list.jsonl").write_text("\r\n\r\n".join(map(json.dumps, entries)), "utf-8-sig")
    assert hear(capsys, tmp_path / "later.wav")[1][0]["commands"] == []
    status, lines, error = hear(capsys, "--examples", tmp_path / "list.jsonl", tmp_path / "later.wav")
    assert (status, lines[0]["commands"]) == (0, ["keep spider-girl"])
    assert "silent.wav is left out" in error and not list(home.glob("*"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll.wav, roll", "list.jsonl, line 1: this is not JSON"),
        ('["roll.wav"]', 'list.jsonl, line 1: a "file", an "expect" and a "command" are needed'),
        ('{"file": "a.wav", "expect": "soon", "command": "roll"}', 'line 1: "soon" can\'t be expected'),
        ('{"file": "a.wav", "expect": "choice", "command": "keep tiger"}', 'line 1: "keep tiger" is no command'),
        ('{"file": "a\\u0000", "expect": "roll", "command": "roll"}', "is not a file's name"),
        ('{"file": "gone.wav", "expect": "roll", "command": "roll"}', "gone.wav can't be opened"),
        ("{}\n" * 201, "list.jsonl lists more than 200"),
    ],
)
def test_a_bad_list_of_examples_gets_one_line(tmp_path, capsys, line, cause):
    both_recognizers()
    (tmp_path / "list.jsonl").write_text(line)
    status, lines, error = hear(capsys, "--examples", tmp_path / "list.jsonl", tmp_path / "any.wav")
    assert (status, lines) == (2, []) and cause in error.splitlines()[-1]
