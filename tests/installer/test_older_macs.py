"""The locks give Macs an older ONNX Runtime, which must run every model. This is its build for the present system."""

import os
import re
import subprocess
import sys

import pytest

from bundling import trial
from installer.places import LOCKS
from rigs.playing import FIVE_OF_EACH
from rigs.running import VOICEGAME
from rigs.speaking import moonshine, voice_file


@pytest.mark.platform
@pytest.mark.realtime
@pytest.mark.skipif(sys.version_info >= (3, 13), reason="it has no wheel for this Python")
def test_the_demo_is_spoken_and_heard_with_their_onnx_runtime(tmp_path):
    models = moonshine() and voice_file().parent.parent
    theirs = re.search(r"^onnxruntime==(\S+) ;.* == 'darwin'", (LOCKS / "play.txt").read_text(), re.MULTILINE)[1]
    install = ["pip", "install", "--quiet", "--no-deps", "--no-compile", "--target", tmp_path / "older"]
    subprocess.run([sys.executable, "-m", *install, f"onnxruntime=={theirs}"], check=True)
    (tmp_path / "models").symlink_to(models)  # and no narration, so that the voice has to run
    older = {**os.environ, "VOICEGAME_CACHE": str(tmp_path)}
    older["PYTHONPATH"] = os.pathsep.join([str(tmp_path / "older"), *filter(None, [os.getenv("PYTHONPATH")])])

    def run(*command):
        return subprocess.run(command, env=older, capture_output=True, text=True, check=True, timeout=900).stdout

    assert run(sys.executable, "-c", "import onnxruntime; print(onnxruntime.__version__)").strip() == theirs
    printed = run(*VOICEGAME, *trial.DEMO, tmp_path / "demo.wav", "--dice", FIVE_OF_EACH)
    assert trial.was_played_by_voice(printed), printed
    assert "Moonshine" not in printed and "voice is missing" not in printed, printed
