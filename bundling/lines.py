"""Renders the narrator's common lines. The build's own cache makes a second build quick."""

import shutil
from contextlib import closing

from bundling import places
from voicegame.narration.common_lines import common_lines
from voicegame.problem import Problem
from voicegame.synthesis import synthesizer
from voicegame.synthesis.prerendered import line_file
from voicegame.synthesis.shaping import to_bytes
from voicegame.synthesis.speech import Speech, as_rendered

MOST_LINES = 300
PATIENCE_SECONDS = 300  # a busy build machine is not a voice that hangs


def render_lines() -> None:
    shutil.rmtree(places.LINES, ignore_errors=True)
    places.LINES.mkdir(parents=True)
    synthesizer.SLOW_LOADING_SECONDS = synthesizer.LOADING_SECONDS = synthesizer.SPEAKING_SECONDS = PATIENCE_SECONDS
    trouble: list[str] = []
    with closing(Speech("natural", trouble.append)) as speech:
        for line in common_lines(MOST_LINES):
            samples = speech.render(line)
            if samples is None or trouble:  # the system's voice would stand in
                raise Problem(f"The narrator's voice doesn't work. Delete {places.CACHE.parent}, and build again.")
            line_file(places.LINES, *as_rendered(line, 1)).write_bytes(to_bytes(samples))
