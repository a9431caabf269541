"""Where the models are. The network is used only for one that is missing."""

import contextlib
import os
import sys
from pathlib import Path

from voicegame.downloads.model_list import Model, listed_model
from voicegame.problem import Problem
from voicegame.shipped import IN_BUNDLE, INSTALL_AGAIN, shipped_folder


def vosk_folder(option: str | None, fetch: bool = True) -> Path:
    """The folder given with --model, else in VOICEGAME_MODEL, else the one in the cache."""
    if not (naming := _named(option)):
        return _cached(listed_model("vosk"), fetch)
    origin, named = naming
    folder = Path(os.path.expanduser(named))  # noqa: PTH111 - Path's own raises for an unknown user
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


def moonshine_folder(fetch: bool = True) -> Path:
    """Moonshine tiny: encoder_model.ort, decoder_model_merged.ort and tokenizer.bin."""
    return _cached(listed_model("moonshine"), fetch)


def try_for_recognizers(option: str | None) -> None:
    """Fetches each recognizer's model, whatever becomes of the other. Whoever loads them tells of what is missing.

    The game plays with either. So while it has one, a model that has failed to come is left to `voicegame setup`,
    and no later start waits for a dead site. A bundle fetches nothing unasked.
    """
    models = [listed_model("moonshine"), *([] if _named(option) else [listed_model("vosk")])]
    for model in () if IN_BUNDLE else models:
        failed = model.path.with_name(f"{model.folder}.failed")
        with contextlib.suppress(OSError):
            if failed.exists() and (_named(option) or any(each.is_whole() for each in models)):
                continue
            try:
                _cached(model, fetch=True)
            except Problem as problem:
                print(problem, file=sys.stderr)
                failed.parent.mkdir(parents=True, exist_ok=True)
                failed.touch()


def left_out_of_bundle(option: str | None) -> bool:
    """Whether Vosk's model is missing only because this bundle was made without it, which is no trouble to tell of."""
    model = listed_model("vosk")
    places = (model.path, shipped_folder("models") / model.folder)
    return IN_BUNDLE and not _named(option) and not any(place.exists() for place in places)


def _named(option: str | None) -> tuple[str, str] | None:
    """Where a folder of Vosk's was named, and the name."""
    if option is not None:
        return "--model", option
    return ("VOICEGAME_MODEL", named) if (named := os.getenv("VOICEGAME_MODEL")) else None


def _cached(model: Model, fetch: bool) -> Path:
    if not model.is_whole():
        if (shipped_folder("models") / model.folder).exists():  # a bundle's own
            raise Problem(f"The model of {model.title} is damaged. {INSTALL_AGAIN}")
        if not fetch:
            state = "is damaged" if os.path.exists(model.path) else "has not been downloaded"  # noqa: PTH110
            raise Problem(f"The model of {model.title} {state}. Go online and run `voicegame setup`.")
        from voicegame.downloads.fetching import download

        download(model)
    return model.path
