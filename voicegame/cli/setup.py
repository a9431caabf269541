"""`voicegame setup`: fetch every model and try it, while the laptop is still online."""

import argparse
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from voicegame.cli.options import add_model_option
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.inputs import Launched
from voicegame.dialogue.respond import respond
from voicegame.downloads.models import recognizer_folder, second_opinion_folder, voice_file
from voicegame.narration.narrate import narrate
from voicegame.narration.performing.script import Line, pieces
from voicegame.problem import Problem
from voicegame.recognition.recognizers.vosk_files import open_model
from voicegame.rules.chance import Chance
from voicegame.synthesis.speech import Speech
from voicegame.themes.loading import default_theme


def add_options(parser: argparse.ArgumentParser) -> None:
    add_model_option(parser)


def run(options: argparse.Namespace) -> int:
    steps: dict[str, Callable[[], Path]] = {
        "Speech recognizer": lambda: _working_recognizer(options.model),
        "Narrator's voice": _working_voice,
        "Second opinion": second_opinion_folder,
    }
    problems = []
    for title, step in steps.items():
        try:
            print(f"{title}: {step()}")
        except Problem as problem:  # the others may still be had
            problems.append(str(problem))
    if problems:
        raise Problem(" ".join(problems))
    print("The models are here. From now on the game needs no internet.")
    return 0


def _working_recognizer(option: str | None) -> Path:
    """A folder that the user named has passed no checksum."""
    folder = recognizer_folder(option)
    open_model(folder)
    return folder


def _working_voice() -> Path:
    """The opening lines stay in the narration cache, so the first game speaks before the voice has loaded."""
    file = voice_file()
    opening = narrate(respond(Conversation(Start(default_theme(), Chance(0))), Launched()).statements)
    trouble: list[str] = []
    with closing(Speech("natural", trouble.append)) as speech:
        for piece in pieces(opening):
            if isinstance(piece, Line):
                speech.render(piece.words)
    if trouble:
        raise Problem(f"The narrator's voice doesn't start. Delete {file.parent} and run `voicegame setup` again.")
    return file
