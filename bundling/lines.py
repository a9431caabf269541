"""Renders the narrator's common lines. Those of the last build are kept, unless the voice has changed."""

import hashlib
from contextlib import closing
from pathlib import Path

from bundling import places
from installer.places import LOCKS, ROOT
from voicegame.narration.common_lines import common_lines
from voicegame.problem import Problem
from voicegame.synthesis import synthesizer
from voicegame.synthesis.prerendered import line_file
from voicegame.synthesis.shaping import to_bytes
from voicegame.synthesis.speech import Speech, as_rendered

MOST_LINES = 300
PATIENCE_SECONDS = 300  # a busy build machine is not a voice that hangs


def render_lines() -> None:
    wanted = {line_file(places.LINES, *as_rendered(line, 1)): line for line in common_lines(MOST_LINES)}
    places.LINES.mkdir(parents=True, exist_ok=True)
    stamp = places.LINES / ".voice"
    same_voice = stamp.exists() and stamp.read_text() == _voice_digest()
    stamp.unlink(missing_ok=True)  # so that a build which is stopped leaves no line cut short
    for file in places.LINES.iterdir():
        if not (same_voice and file in wanted):
            file.unlink()
    _render({file: line for file, line in wanted.items() if not file.exists()})
    stamp.write_text(_voice_digest())


def _voice_digest() -> str:
    code = sorted((ROOT / "voicegame" / "synthesis").rglob("*.py"), key=Path.as_posix)
    files = [*code, ROOT / "models" / "models.toml", LOCKS / "play.txt"]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def _render(lines: dict[Path, str]) -> None:
    synthesizer.SLOW_LOADING_SECONDS = synthesizer.LOADING_SECONDS = synthesizer.SPEAKING_SECONDS = PATIENCE_SECONDS
    trouble: list[str] = []
    with closing(Speech("natural", trouble.append)) as speech:
        for file, line in lines.items():
            samples = speech.render(line)
            if samples is None or trouble:  # the system's voice would stand in
                raise Problem(f"The narrator's voice doesn't work. Delete {places.CACHE.parent}, and build again.")
            file.write_bytes(to_bytes(samples))
