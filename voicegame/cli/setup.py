"""`voicegame setup`: fetch every model."""

import argparse
from collections.abc import Callable
from pathlib import Path

from voicegame.cli.options import add_model_option
from voicegame.hearing.model_files import open_model
from voicegame.problem import Problem
from voicegame.storage.models import recognizer_folder, voice_file


def add_options(parser: argparse.ArgumentParser) -> None:
    add_model_option(parser)


def run(options: argparse.Namespace) -> int:
    steps: dict[str, Callable[[], Path]] = {
        "Speech recognizer": lambda: _working_recognizer(options.model),
        "Narrator's voice": voice_file,
    }
    problems = []
    for title, step in steps.items():
        try:
            print(f"{title}: {step()}")
        except Problem as problem:  # the other may still be had
            problems.append(str(problem))
    if problems:
        raise Problem(" ".join(problems))
    print("The models are here. From now on the game needs no internet.")
    return 0


def _working_recognizer(option: str | None) -> Path:
    """A folder that the user named has passed no checksum, and a laptop that is offline can't mend it."""
    folder = recognizer_folder(option)
    open_model(folder)
    return folder
