"""The models in models/models.toml, and whether each is in the cache."""

import json
import tomllib
from dataclasses import dataclass
from pathlib import Path

from voicegame.shipped import shipped_folder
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
        """A bundle holds its models."""
        shipped = shipped_folder("models") / self.folder
        return shipped if _is_whole(shipped) else cache_folder() / "models" / self.folder

    def is_whole(self) -> bool:
        return _is_whole(self.path)


def _is_whole(folder: Path) -> bool:
    """Sizes, not checksums: this runs at every start."""
    try:
        sizes = json.loads((folder / RECEIPT).read_bytes())
        return bool(sizes) and all((folder / name).stat().st_size == size for name, size in sizes.items())
    except (OSError, ValueError, AttributeError):
        return False


def listed_model(key: str) -> Model:
    entry = tomllib.loads((shipped_folder("models") / "models.toml").read_text("utf-8"))[key]
    return Model(entry["title"], entry["folder"], entry["licence"], [ModelFile(**file) for file in entry["files"]])


def write_receipt(folder: Path) -> None:
    sizes = {file.relative_to(folder).as_posix(): file.stat().st_size for file in folder.rglob("*") if file.is_file()}
    (folder / RECEIPT).write_text(json.dumps(sizes), "utf-8")
