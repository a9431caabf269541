import json

import pytest
import soundfile

from benchmarks.hearing import main
from rigs.speaking import recognizer_folder
from tests.recognition.scenes import RATE, scene
from voicegame.problem import Problem


def test_the_benchmark_grades_the_game_and_stock_vosk(tmp_path, capsys):
    labels = []
    clips = {"good": ("Score Storm.", "score storm"), "mislabelled": ("Score Storm.", "roll")}
    for name, (text, command) in (clips | {"talk": ("No, don't roll the dice.", None)}).items():
        soundfile.write(tmp_path / f"{name}.wav", scene(text, after=0.1), RATE)
        labels.append({"file": f"{name}.wav", "set": name, "expect": "choice", "command": command})
    (tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, labels)))
    main([str(tmp_path), "--model", str(recognizer_folder())])
    rows = [line.split() for line in capsys.readouterr().out.splitlines()[2:]]
    assert [(row[0], row[1]) for row in rows if row[3] == "100.0"] == [
        ("good", "game"),
        ("good", "stock"),
        ("talk", "game"),
    ]


def test_a_bad_label_is_named(tmp_path):
    (tmp_path / "labels.jsonl").write_text('\n{"file": "a.wav", "expect": "roll", "command": "dance"}')
    with pytest.raises(Problem, match="line 2"):
        main([str(tmp_path)])
