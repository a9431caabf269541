"""What a deletion must reach besides the database: the narration's cache, and the files that were set aside."""

import json
import re
import shutil
from collections.abc import Collection
from pathlib import Path

from voicegame.storage.atomic import UNFINISHED, when_free
from voicegame.storage.folders import narration_folder
from voicegame.storage.importing import FILES, files_like

SET_ASIDE = ("*-damaged*", "*-newer*", "*-unreadable*", "before-restore*.zip", *FILES)
DRAFTS = (f".*{UNFINISHED}*", f"themes/**/.*{UNFINISHED}")


def remove_traces(folder: Path, words: Collection[str]) -> None:
    """A file that can't be understood can't be edited either, so it goes whole. Raises OSError."""
    forms = {form for word in words for form in _stored_forms(word)}
    mention = re.compile(rb"(?<![a-z])(?:%b)(?![a-z])" % b"|".join(map(re.escape, forms)), re.IGNORECASE)
    for path in files_like(folder, SET_ASIDE) if forms else ():
        if mention.search(path.read_bytes()):
            when_free(path.unlink)
    remove_drafts(folder)
    _remove_narration()


def remove_drafts(folder: Path) -> None:
    """Those of runs that were killed while writing."""
    for path in files_like(folder, DRAFTS):
        path.unlink(missing_ok=True)


def _remove_narration() -> None:
    """All of it, as no file tells what it says. Without the folder, no running game stores more."""
    shutil.rmtree(narration_folder(), ignore_errors=True)  # a sentence may be written meanwhile
    if narration_folder().is_dir():
        when_free(lambda: shutil.rmtree(narration_folder()))


def _stored_forms(word: str) -> set[bytes]:
    encoded = (word.encode(encoding, "replace") for encoding in ("utf-8", "utf-16-le", "utf-16-be", "cp1252"))
    return {json.dumps(word)[1:-1].encode(), *(form for form in encoded if form.strip(b"?"))}
