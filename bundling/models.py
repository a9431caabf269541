"""The models that go in: only those of models.toml, fetched by the build from their makers and passed by checksum."""

import tomllib

from voicegame.downloads.fetching import download
from voicegame.downloads.model_list import Model, listed_model
from voicegame.problem import Problem
from voicegame.shipped import shipped_folder

VOICE = "voice"
RECOGNIZERS = ("vosk", "moonshine")


def fetch_models() -> None:
    for model in _listed().values():
        try:
            if not model.is_whole():
                download(model)
        except Problem as problem:
            print(f"The bundle goes without {model.folder}. {problem}", flush=True)
    fetched = fetched_models()
    if VOICE not in fetched or not fetched.keys() & set(RECOGNIZERS):
        raise Problem("A bundle needs the narrator's voice and a recognizer. Check the connection, and build again.")


def fetched_models() -> dict[str, Model]:
    return {key: model for key, model in _listed().items() if model.is_whole()}


def _listed() -> dict[str, Model]:
    keys = tomllib.loads((shipped_folder("models") / "models.toml").read_text("utf-8"))
    return {key: listed_model(key) for key in keys}
