"""Where the models are. The network is used only for one that is missing."""

import contextlib
import os
import sys
import time
from pathlib import Path

from voicegame.downloads.model_list import Model, listed_model
from voicegame.problem import Problem

RETRY_SECONDS = 24 * 3600


def recognizer_folder(option: str | None, fetch: bool = True) -> Path:
    """The folder given with --model, else in VOICEGAME_MODEL, else the one in the cache."""
    origin, named = ("--model", option) if option is not None else ("VOICEGAME_MODEL", os.getenv("VOICEGAME_MODEL"))
    if not named and option is None:
        return _cached(listed_model("recognizer"), fetch)
    folder = Path(os.path.expanduser(named or ""))  # noqa: PTH111 - Path's own raises for an unknown user
    if not (named and os.path.isdir(folder)):  # noqa: PTH112 - Path's own raises for an overlong name
        raise Problem(
            f"{origin} names {named!r}, which is not a folder. "
            "Name an unzipped Vosk model, or leave it out and the game fetches one."
        )
    return folder


def voice_file(fetch: bool = True) -> Path:
    """Piper's network. Its settings lie beside it, with .json added to the name."""
    model = listed_model("voice")
    return _cached(model, fetch) / model.files[0].name


def second_opinion_folder(fetch: bool = True) -> Path:
    """Moonshine tiny: encoder_model.ort, decoder_model_merged.ort and tokenizer.bin."""
    return _cached(listed_model("second_opinion"), fetch)


def try_for_second_opinion() -> None:
    """The game plays without it, so a failure is only printed, and for a day no start waits for another try."""
    model = listed_model("second_opinion")
    last_try = model.path.with_name(f"{model.folder}.tried")
    with contextlib.suppress(OSError):
        if model.is_whole() or (last_try.exists() and abs(time.time() - last_try.stat().st_mtime) < RETRY_SECONDS):
            return
        try:
            second_opinion_folder()
        except Problem as problem:
            print(problem, "Until then the game makes more mistakes in hearing.", file=sys.stderr)
            last_try.touch()


def _cached(model: Model, fetch: bool) -> Path:
    if not model.is_whole():
        if not fetch:
            state = "is damaged" if os.path.exists(model.path) else "has not been downloaded"  # noqa: PTH110
            raise Problem(f"The model of {model.title} {state}. Go online and run `voicegame setup`.")
        from voicegame.downloads.fetching import download

        download(model)
    return model.path
