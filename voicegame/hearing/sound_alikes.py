"""Words that sound as a small child's "roll" or "score" does.

Vosk can't be given new pronunciations. It does know many rare words and surnames, so one of those ("wohl", "gore")
stands in for each way of saying a word.
"""

import re
from collections.abc import Callable, Collection

from voicegame.hearing.pronouncing import Sounds, dictionary

_VOWEL = r"[AEIOU]\w"
# The common habits of speech at three to five years, as changes to a word's phones.
_HABITS = {
    "gliding: woll, wucy": [(rf"\b[RL](?= {_VOWEL})", "W"), (rf"\bER(?= {_VOWEL})", "AH W")],
    "gliding: yucy": [(rf"\bL(?= {_VOWEL})", "Y")],
    "lost s, as it sounds: dorm, gore": [(r"^S T\b", "D"), (r"^S K\b", "G"), (r"^S P\b", "B"), (r"^S (?=[LMNW] )", "")],
    "lost s, as it is spelled: torm, core": [(r"^S (?=[TKP] )", "")],
    "simpler cluster: pay, fee": [(r"\b([PBTDKGF]|TH) [RLW]\b", r"\1")],
    "fronting: teep, dirl": [(r"\bK\b", "T"), (r"\bG\b", "D")],
    "stopping: de, dem": [(r"\bDH\b", "D"), (r"\bTH\b", "T"), (r"\bV\b", "B")],
    "th as f or s: free": [(r"\bTH\b", "F")],
    "lisp: thcore": [(r"\bS\b", "TH")],
    "flat sh, ch and j: sake, dack": [(r"\bSH\b", "S"), (r"\bCH\b", "T"), (r"\bJH\b", "D")],
    "l as a vowel: huck": [(rf"(?<={_VOWEL}) L(?= [^AEIOU])", "")],
    "r as a vowel: stom": [(rf"(?<={_VOWEL}) R(?= [^AEIOU]|$)", ""), (r"\bER$", "AH")],
    "lost first syllable: merica, gain": [(r"^AH (?=.* [AEIOU])", "")],
}
_MOST_HABITS = 2


def childish(sounds: Sounds) -> set[Sounds]:
    """The ways that a child may say these sounds, with up to two habits at once."""
    ways = {sounds}
    for _ in range(_MOST_HABITS):
        ways |= {_changed(way, changes) for way in ways for changes in _HABITS.values()}
    return ways - {sounds}


def _changed(sounds: Sounds, changes: list[tuple[str, str]]) -> Sounds:
    for pattern, replacement in changes:
        sounds = re.sub(pattern, replacement, sounds)
    return sounds


def sound_alikes(words: Collection[str], usable: Callable[[str], bool]) -> dict[str, str]:
    """Stand-ins, each with the word that it stands for. One that could stand for two is left out."""
    known = dictionary().sounds_of(words)
    meanings: dict[Sounds, set[str]] = {}
    for word, pronunciations in known.items():
        for way in set().union(*map(childish, pronunciations)):
            meanings.setdefault(way, set()).add(word)
    taken = {sounds for pronunciations in known.values() for sounds in pronunciations}
    stand_ins = {}
    for sounds, spellings in sorted(dictionary().words_for(meanings.keys() - taken).items()):
        spelling = next((each for each in spellings if each.isalpha() and usable(each)), None)
        if spelling and len(meanings[sounds]) == 1:
            stand_ins[spelling] = min(meanings[sounds])
    return stand_ins
