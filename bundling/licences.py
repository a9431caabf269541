"""Gathers the licence of everything in a bundle, by tracing each of its files to where it came from."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

from bundling import places
from bundling.contents import Entry, owner
from bundling.models import fetched_models
from installer.places import BUNDLING, ROOT

NOTICE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
UNKNOWN = "NOT KNOWN"
PREFACE = """\
What this copy of Voicegame is made with. Each part's terms are in the folder of its name.
The game itself has no licence yet. Some of its parts are under the GPL, version 3, which binds whoever passes it on.
"""


@dataclass
class Part:
    name: str
    licence: str
    source: str = ""
    notices: list[Path] = field(default_factory=list)


def gather(entries: Iterable[Entry]) -> None:
    files = {Path(source): name.replace("\\", "/") for name, source, kind in entries if kind != "SYMLINK" and source}
    files.pop(Path("-"), None)  # a package without code
    in_wheels = set(filter(None, map(owner, files)))
    known = tomllib.loads((places.HERE / "licences.toml").read_text("utf-8"))
    parts = [_python(), *_wheels(in_wheels | {"pyinstaller"}), *_models()]
    for name, entry in known.items():
        if entry.get("inside") in in_wheels or any(_matches(each, entry) for each in files.values()):
            parts.append(Part(name, entry["licence"], f"{entry['by']}; {entry['source']}"))
    for file, name in files.items():
        if not owner(file) and not _is_ours_or_pythons(file):
            if package := _system_package(file):
                parts.append(package)
            elif not any(_matches(name, entry) for entry in known.values()):
                parts.append(Part(file.name, UNKNOWN))
                print(f"The licence of {file} is not known. Add it to bundling/licences.toml.", flush=True)
    _write({part.name: part for part in parts}.values())


def _matches(name: str, entry: dict[str, list[str]]) -> bool:
    return any(fnmatch(f"/{name.lower()}", f"*/{pattern}") for pattern in entry.get("files", ()))


def _is_ours_or_pythons(file: Path) -> bool:
    ours = [ROOT / "voicegame", ROOT / "audio", ROOT / "models", places.HERE, places.CACHE, places.LINES]
    pythons = [BUNDLING / "work", Path(sysconfig.get_path("stdlib"))]
    return any(map(file.is_relative_to, ours + pythons)) or bool(
        re.search(r"/voicegame[^/]*-info/|/(lib)?python[\d.]*(\.so.*|\.dylib|\.dll)?$|\.pyd$", file.as_posix().lower())
        or ("Python.framework/Versions" in file.as_posix() and file.name == "Info.plist")
    )


def _python() -> Part:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    notices = [file for folder in folders for file in folder.glob("LICENSE*.txt")]
    return Part(f"Python {sys.version.split()[0]}", "Python-2.0", "https://www.python.org", notices)


def _wheels(names: set[str]) -> Iterator[Part]:
    """pip-licenses reads what each declares. It would give one file of terms, where many wheels have several."""
    command = [sys.executable, "-m", "piplicenses", "--format=json", "--with-urls", "--with-system", "--packages"]
    for wheel in json.loads(subprocess.run([*command, *names], stdout=subprocess.PIPE, check=True).stdout):
        files = (Path(str(file.locate())) for file in metadata.files(wheel["Name"]) or () if NOTICE.search(file.name))
        notices = [file for file in files if not file.suffix.startswith(".py")]
        declared = wheel["License"].splitlines()[0].replace("UNKNOWN", "none declared")
        yield Part(f"{wheel['Name']} {wheel['Version']}", declared, wheel["URL"].replace("UNKNOWN", ""), notices)


def _models() -> Iterator[Part]:
    for model in fetched_models().values():
        yield Part(model.folder, model.licence, model.files[0].sources[0])


def _system_package(file: Path) -> Part | None:
    """On Debian and Ubuntu. Their notices refer to the common licences by name."""
    if not shutil.which("dpkg-query"):
        return None
    real = str(file.resolve())
    found = subprocess.run(["dpkg-query", "--search", real, real.removeprefix("/usr")], capture_output=True, text=True)
    package = found.stdout.partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    if not (package and notice.is_file()):
        return None
    common = set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8", "replace")))
    notices = [notice, *filter(Path.is_file, map(Path, sorted(common)))]
    return Part(package, "as in its file `copyright`", f"apt-get source {package}", notices)


def _standard_texts(licence: str) -> list[Path]:
    import spdx

    names = re.findall(r"[\w.-]+", re.sub(r"-or-later|-only", "", licence.replace("Apache Software", "Apache-2.0")))
    return [file for name in names if (file := Path(spdx.__file__).with_name("data") / f"{name}.txt").is_file()]


def _write(parts: Iterable[Part]) -> None:
    shutil.rmtree(places.LICENCES, ignore_errors=True)
    listing = [PREFACE]
    for part in sorted(parts, key=lambda part: part.name.lower()):
        folder = places.LICENCES / part.name
        folder.mkdir(parents=True)
        about = "\n    ".join(filter(None, [part.name, part.licence, part.source])) + "\n"
        (folder / "About.txt").write_text(about, "utf-8")
        for number, notice in enumerate(part.notices or _standard_texts(part.licence)):
            name = f"{number}-{notice.name}" if (folder / notice.name).exists() else notice.name
            shutil.copyfile(notice, folder / name)
        listing.append(about)
    (places.LICENCES / "Contents.txt").write_text("\n".join(listing), "utf-8")
