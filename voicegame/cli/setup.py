"""`voicegame setup`: fetch every model and try it, while the laptop is still online."""

import argparse
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from voicegame.cli.options import add_model_option
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.inputs import Launched
from voicegame.dialogue.respond import respond
from voicegame.downloads.models import moonshine_folder, voice_file, vosk_folder
from voicegame.narration.narrate import narrate
from voicegame.narration.performing.script import Line, pieces
from voicegame.problem import Problem
from voicegame.recognition.recognizers.loading import load_moonshine, load_vosk
from voicegame.rules.chance import Chance
from voicegame.synthesis.speech import Speech
from voicegame.themes.loading import default_theme


def add_options(parser: argparse.ArgumentParser) -> None:
    add_model_option(parser)


def run(options: argparse.Namespace) -> int:
    recognizers: dict[str, Callable[[], Path]] = {
        "Vosk recognizer": lambda: _working_vosk(options.model),
        "Moonshine recognizer": _working_moonshine,
    }
    problems = {}
    for title, step in (recognizers | {"Narrator's voice": _working_voice}).items():
        try:
            print(f"{title}: {step()}")
        except Problem as problem:  # the others may still be had
            problems[title] = str(problem)
    if len(problems) == 1 and problems.keys() <= recognizers.keys():
        problems["meanwhile"] = "Until then the game plays with the other recognizer, and makes more mistakes."
    if problems:
        raise Problem(" ".join(problems.values()))
    print("The models are here. From now on the game needs no internet.")
    return 0


def _working_vosk(option: str | None) -> Path:
    """A folder that the user named has passed no checksum."""
    folder = vosk_folder(option)
    load_vosk(option)
    return folder


def _working_moonshine() -> Path:
    folder = moonshine_folder()
    load_moonshine()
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
