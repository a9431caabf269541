"""Opens whichever recognizers can be had. Nothing that is wrong with one keeps the game from the other."""

from collections.abc import Callable

from voicegame.downloads.models import left_out_of_bundle, moonshine_folder, vosk_folder
from voicegame.native import BLOCKED, is_blocked
from voicegame.problem import Problem
from voicegame.recognition.onnx_runtime import why_no_onnx_runtime
from voicegame.recognition.recognizers.interface import Recognizer, Recognizers
from voicegame.shipped import INSTALL_AGAIN


def load_vosk(option: str | None = None) -> Recognizer:
    """`option` is that of --model."""
    folder = vosk_folder(option, fetch=False)
    from voicegame.recognition.recognizers.vosk import Vosk

    return Vosk(folder)


def load_moonshine() -> Recognizer:
    if reason := why_no_onnx_runtime():
        raise Problem(reason)
    from voicegame.recognition.recognizers.moonshine.model import Moonshine

    return Moonshine(moonshine_folder(fetch=False))


def load_recognizers(option: str | None = None, tell: Callable[[str], object] = lambda _: None) -> Recognizers:
    """With one of them, `tell` gets a line on why the other is missing. With neither, this raises Problem."""
    loaders: dict[str, Callable[[], Recognizer]] = {"Vosk": lambda: load_vosk(option), "Moonshine": load_moonshine}
    loaded, troubles = [], []
    for name, load in loaders.items():
        try:
            loaded.append(load())
        except Problem as problem:
            troubles.append(str(problem))
        except Exception as error:  # a native library that won't load raises what it likes
            broken = f"{name} can't be started ({error!r}). {INSTALL_AGAIN}"
            troubles.append(BLOCKED if is_blocked(str(error)) else broken)
    if not loaded:
        raise Problem(" ".join(dict.fromkeys(troubles)))
    for trouble in () if left_out_of_bundle(option) else troubles:
        tell(f"{trouble} Until then the game hears with one recognizer, and makes more mistakes.")
    return Recognizers(*loaded)
