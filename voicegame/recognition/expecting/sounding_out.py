"""How a name sounds: as the dictionary has it, or else as the narrator would say it."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Collection
from functools import lru_cache

from voicegame.language.pronouncing import Sounds, dictionary, from_phonetic_letters
from voicegame.processes.starting import module_command

_MOST_SECONDS = 20


def sounded_out(words: Collection[str]) -> dict[str, Sounds]:
    """A word that nothing can sound out is left out."""
    listed = {word: ways[0] for word, ways in dictionary().sounds_of(frozenset(words)).items() if ways}
    unlisted = tuple(sorted(word for word in words if word not in listed and re.fullmatch("[a-z0-9]+", word)))
    return listed | (_by_espeak(unlisted) if unlisted else {})


@lru_cache(16)
def _by_espeak(words: tuple[str, ...]) -> dict[str, Sounds]:
    """In a process of its own, since eSpeak ends the one that it fails in."""
    try:
        done = subprocess.run(module_command(__name__, *words), capture_output=True, timeout=_MOST_SECONDS, check=True)
    except (OSError, subprocess.SubprocessError):
        return {}
    return dict(zip(words, map(from_phonetic_letters, json.loads(done.stdout)), strict=True))


if __name__ == "__main__":
    from piper.phonemize_espeak import ESPEAK_DATA_DIR, EspeakPhonemizer

    os.chdir(ESPEAK_DATA_DIR.parent)  # eSpeak fails on a long path to its data
    espeak = EspeakPhonemizer(ESPEAK_DATA_DIR.name)
    print(json.dumps(["".join(map("".join, espeak.phonemize("en-us", word))) for word in sys.argv[1:]]))
