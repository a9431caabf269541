"""Opens the second recognizer. The game plays on without it."""

import contextlib

from voicegame.downloads.models import second_opinion_folder
from voicegame.problem import Problem
from voicegame.recognition.onnx_runtime import why_no_onnx_runtime
from voicegame.recognition.recognizers.interface import Recognizer


def load_second_recognizer() -> Recognizer:
    """Raises Problem, with the remedy, if it can't be had."""
    if reason := why_no_onnx_runtime():
        raise Problem(reason)
    from voicegame.recognition.recognizers.moonshine import Moonshine

    return Moonshine(second_opinion_folder(fetch=False))


def second_recognizer_if_any() -> Recognizer | None:
    with contextlib.suppress(Problem):
        return load_second_recognizer()
    return None
