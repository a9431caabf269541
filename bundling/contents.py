"""What goes into a bundle. It is found by rule, so that a new module, data file or library needs no entry here."""

import functools
import re
import sys
import tomllib
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from importlib import machinery, metadata
from pathlib import Path, PurePosixPath

from bundling import places
from bundling.models import fetched_models
from installer.places import LOCKS, ROOT

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the file that it comes from, and its kind

TOOLS = ["pip", "setuptools", "pkg_resources", "_distutils_hack"]  # for installing, which a bundle never does
CODE = (".py", ".pyc", ".pyi", ".pyx", ".pxd", ".h", ".c", ".cpp", ".f", ".f90", ".a", ".lib", ".pth", ".typed")
UNUSED = [
    "*/tests/*",
    "*.dist-info/[!M]*",  # but for METADATA
    "piper/hebrew/*",
    "piper/tashkeel/*",
    "piper/img/*",
    "piper/train/*",
    "*-asio.dll",  # Steinberg's terms would apply
    "onnxruntime/capi/libonnxruntime.so*",  # for C programs: Python's module has its own copy
    "onnxruntime/datasets/*",
]
# On Linux these must be the computer's own, because they load its plug-ins, drivers and settings.
OF_THE_COMPUTER = re.compile(r"lib(asound|mvec|stdc\+\+|gcc_s|X11|xcb|fontconfig|freetype)\.so[.\d]*")


def game_modules() -> list[str]:
    """All of them, since some are imported by name and some run as programs."""
    files = (file.relative_to(ROOT).with_suffix("") for file in (ROOT / "voicegame").rglob("*.py"))
    return sorted(".".join(file.parts).removesuffix(".__init__") for file in files)


def game_files() -> list[tuple[str, str]]:
    """Each with the folder that it goes in. The layout is a wheel's, with the models and the rendered lines added."""
    mapped = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["package-dir"]
    folders = {package.replace(".", "/"): ROOT / folder for package, folder in mapped.items()}
    folders |= {f"voicegame/models/{model.folder}": model.path for model in fetched_models().values()}
    folders["voicegame/audio/lines"] = places.LINES
    return [
        (str(file), (target / file.parent.relative_to(folder)).as_posix())
        for target, folder in folders.items()
        for file in sorted(folder.rglob("*"))
        if file.is_file() and file.suffix not in CODE and not file.name.startswith(".")
    ]


def library_files() -> list[tuple[str, str]]:
    """What no import statement leads to, such as Vosk's shared library. PyInstaller tells binaries from data."""
    return [
        (str(library.locate_file(file)), file.parent.as_posix())
        for library in libraries()
        if library.name not in ("pip", "pywin32")  # the second has hooks of its own, and much else besides
        for file in library.files or ()
        if ".." not in file.parts and file.suffix not in CODE and not _is_extension(file) and not _is_unused(str(file))
    ]


@functools.cache
def libraries() -> list[metadata.Distribution]:
    locked = {_plain(name) for name in re.findall(r"^([\w.-]+)==", (LOCKS / "play.txt").read_text(), re.MULTILINE)}
    return [library for library in metadata.distributions() if _plain(library.name) in locked]


def owner(file: Path) -> str | None:
    """The library that it came with, or that has written it into its own package, as comtypes does."""
    owners = _owners()
    return owners.get(file) or next(filter(None, (owners.get(each / "__init__.py") for each in file.parents)), None)


@functools.cache
def _owners() -> dict[Path, str]:
    return {
        Path(str(library.locate_file(file))).absolute(): name
        for library in metadata.distributions()
        if (name := library.name) != "voicegame"
        for file in library.files or ()
    }


def needed(entries: Iterable[Entry], code: Iterable[Entry]) -> Iterator[Entry]:
    """Leaves out, among others, the files of libraries that the game never imports."""
    imported = {owner(Path(source)) for _, source, _ in code if source}
    entries = list(entries)
    kept = {
        name
        for name, source, kind in entries
        if kind != "SYMLINK" and owner(Path(source)) in {None, *imported} and not _is_unused(name)
    }
    for name, source, kind in entries:
        if name in kept or (kind == "SYMLINK" and not _is_unused(source)):
            yield name, source, kind


def oldest_macos() -> str:
    """pip takes the newest wheels that the building Mac can run."""
    tags = (re.findall(r"macosx_(\d+)_(\d+)", library.read_text("WHEEL") or "") for library in libraries())
    major, minor = max([(11, 0), *(min((int(a), int(b)) for a, b in each) for each in tags if each)])
    return f"{major}.{minor}"


def _is_unused(name: str) -> bool:
    name = name.replace("\\", "/")
    of_the_computer = sys.platform == "linux" and OF_THE_COMPUTER.fullmatch(name)
    return bool(of_the_computer) or (not name.startswith("voicegame/") and any(fnmatch(name, p) for p in UNUSED))


def _is_extension(file: PurePosixPath) -> bool:
    return file.name.endswith(tuple(machinery.EXTENSION_SUFFIXES)) and not file.name.startswith("lib")


def _plain(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
