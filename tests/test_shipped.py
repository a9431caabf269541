import shutil
import subprocess
import sys

import pytest

from voicegame.shipped import PACKAGE


@pytest.mark.parametrize("place", ["audio", "voicegame/audio"])
def test_sounds_are_found_beside_the_package_and_inside_it_with_nothing_installed(tmp_path, place):
    (tmp_path / place).mkdir(parents=True)
    (tmp_path / "voicegame").mkdir(exist_ok=True)
    for name in ("__init__.py", "shipped.py"):
        shutil.copy(PACKAGE / name, tmp_path / "voicegame")
    script = f"import voicegame.shipped as s; assert s.shipped_folder('audio').samefile({place!r})"
    assert subprocess.run([sys.executable, "-S", "-c", script], cwd=tmp_path).returncode == 0
