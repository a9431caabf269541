"""The models in models/models.toml, and whether each is in the cache."""

import json
import tomllib
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from voicegame.storage.folders import cache_folder

RECEIPT = "receipt.json"  # the size of every file, as it was when its checksum passed


@dataclass(frozen=True)
class ModelFile:
    name: str
    size: int
    sha256: str
    sources: list[str]
    unpack: str | None = None  # for an archive, the folder in it that is the model


@dataclass(frozen=True)
class Model:
    title: str
    folder: str
    licence: str
    files: list[ModelFile]

    @property
    def path(self) -> Path:
        return cache_folder() / "models" / self.folder

    def is_whole(self) -> bool:
        """Sizes, not checksums: this runs at every start."""
        try:
            sizes = json.loads((self.path / RECEIPT).read_bytes())
            return bool(sizes) and all((self.path / name).stat().st_size == size for name, size in sizes.items())
        except (OSError, ValueError, AttributeError):
            return False


def listed_model(key: str) -> Model:
    entry = tomllib.loads((resources.files("voicegame.models") / "models.toml").read_text("utf-8"))[key]
    return Model(entry["title"], entry["folder"], entry["licence"], [ModelFile(**file) for file in entry["files"]])


def write_receipt(folder: Path) -> None:
    sizes = {file.relative_to(folder).as_posix(): file.stat().st_size for file in folder.rglob("*") if file.is_file()}
    (folder / RECEIPT).write_text(json.dumps(sizes), "utf-8")
