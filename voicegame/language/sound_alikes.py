"""Words that sound as a small child's "roll" or "score" does.

Vosk can't be given new pronunciations. It does know many rare words and surnames, so one of those ("wohl", "gore")
stands in for each way of saying a word, or two in a row do ("buy der").
"""

import re
from collections.abc import Callable, Collection, Mapping

from voicegame.language.pronouncing import Sounds, dictionary

_VOWEL = r"[AEIOU]\w"
# The common habits of speech at three to five years, as changes to a word's phones.
_HABITS = {
    "gliding: woll, wucy": [(rf"\b[RL](?= {_VOWEL})", "W"), (rf"\bER(?= {_VOWEL})", "AH W")],
    "gliding: yucy": [(rf"\bL(?= {_VOWEL})", "Y")],
    "lost s, as it sounds: dorm, gore": [(r"^S T\b", "D"), (r"^S K\b", "G"), (r"^S P\b", "B")],
    "lost s, as it is spelled: torm, core": [(r"^S (?=[TKPLMNW] )", "")],
    "simpler cluster: pay, fee": [(r"\b([PBTDKGF]|TH) [RLW]\b", r"\1")],
    "fronting: teep, dirl": [(r"\bK\b", "T"), (r"\bG\b", "D")],
    "fronting at the start: tulk": [(r"^K\b", "T")],
    "stopping: de, dem": [(r"\bDH\b", "D"), (r"\bTH\b", "T"), (r"\bV\b", "B")],
    "th as f: free": [(r"\bTH\b", "F")],
    "th as s: sree": [(r"\bTH\b", "S")],
    "lisp: yeth": [(r"\bS\b", "TH")],
    "flat sh, ch and j: sake, dack": [(r"\bSH\b", "S"), (r"\bCH\b", "T"), (r"\bJH\b", "D")],
    "l as a vowel: huck": [(rf"(?<={_VOWEL}) L(?= [^AEIOU])", "")],
    "r as a vowel: stom": [(rf"(?<={_VOWEL}) R(?= [^AEIOU]|$)", ""), (r"\bER$", "AH")],
    "lost first syllable: merica, gain": [(r"^AH (?=.* [AEIOU])", "")],
}


def childish(sounds: Sounds, habits: int) -> set[Sounds]:
    """The ways that a child may say these sounds, with up to so many habits at once."""
    ways = {sounds}
    for _ in range(habits):
        ways |= {_changed(way, changes) for way in ways for changes in _HABITS.values()}
    return ways - {sounds}


def _changed(sounds: Sounds, changes: list[tuple[str, str]]) -> Sounds:
    for pattern, replacement in changes:
        sounds = re.sub(pattern, replacement, sounds)
    return sounds


def _halves(sounds: Sounds) -> list[tuple[Sounds, Sounds]]:
    return [(sounds[: space.start()], sounds[space.end() :]) for space in re.finditer(" ", sounds)]


def sound_alikes(
    words: Collection[str],
    others: Collection[str],
    knows: Callable[[str], bool],
    unlisted: Mapping[str, Sounds],
    most_spellings: int = 1,
) -> dict[str, str]:
    """Stand-ins, each with the word that it stands for. None sounds like one of `others`, or could stand for two."""
    spoken = dictionary().sounds_of(frozenset({*words, *others}))
    known = {word: [unlisted[word]] if word in unlisted else spoken[word] for word in words}
    taken = {sounds for pronunciations in spoken.values() for sounds in pronunciations}
    near, far = (_meanings(known, habits) for habits in (1, 2))
    meanings = {way: min(meant) for way, meant in (far | near).items() if len(meant) == 1 and way not in taken}
    parts = {half for way in near for halves in _halves(way) for half in halves}
    spelled = {
        sounds: usable
        for sounds, spellings in dictionary().words_for(frozenset(meanings.keys() | parts)).items()
        if (usable := [each for each in spellings if each.isalpha() and each not in others and knows(each)])
    }
    stand_ins: dict[str, str] = {}
    for way, word in sorted(meanings.items()):
        pairs = [(spelled[one], spelled[two]) for one, two in _halves(way) if one in spelled and two in spelled]
        if way in spelled:
            stand_ins |= dict.fromkeys(sorted(spelled[way], key=len)[:most_spellings], word)
        elif way in near and pairs:
            stand_ins[" ".join(min(each, key=len) for each in pairs[0])] = word
    return stand_ins


def _meanings(known: dict[str, list[Sounds]], habits: int) -> dict[Sounds, set[str]]:
    meanings: dict[Sounds, set[str]] = {}
    for word, pronunciations in known.items():
        for sounds in pronunciations:
            for way in childish(sounds, habits):
                meanings.setdefault(way, set()).add(word)
    return meanings
