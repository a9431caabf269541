import numpy as np
import pytest
import soundfile

from voicegame.problem import Problem
from voicegame.sound.recordings import recording_blocks


def test_a_recording_with_an_inverted_channel_keeps_its_sound(tmp_path):
    tone = 0.2 * np.sin(np.arange(44_100) / 10)
    soundfile.write(tmp_path / "a.wav", np.stack([tone, -tone], axis=1), 44_100)
    assert np.concatenate(list(recording_blocks(tmp_path / "a.wav"))).std() == pytest.approx(tone.std(), rel=0.05)


@pytest.mark.parametrize(
    ("name", "start", "kind"),
    [
        ("Voice memo.m4a", b"\0\0\0\x1cftypM4A \0\0\0\0M4A isommp42", ".m4a"),
        ("renamed.wav", b"\0\0\0\x18ftypmp42\0\0\0\0isommp42", ".m4a"),
        ("memo.amr", b"#!AMR\n", "AMR"),
        ("memo.webm", b"\x1aE\xdf\xa3", "WebM"),
    ],
)
def test_a_phones_recording_is_named_with_how_to_convert_it(tmp_path, name, start, kind):
    (tmp_path / name).write_bytes(start + bytes(2000))
    with pytest.raises(Problem, match="Convert it to WAV") as problem:
        next(recording_blocks(tmp_path / name))
    assert kind in str(problem.value).removeprefix(str(tmp_path / name)) and "damaged" not in str(problem.value)
