"""Pieces a name together from words that a recognizer knows: "snore lax", "me maw"."""

from collections.abc import Callable, Iterator, Mapping

from voicegame.language.pronouncing import Sounds, dictionary

_ALIKE = ("AA AO AH", "AA AE", "AH IH EH", "IH IY", "EH EY", "EH AE", "AO OW", "UH UW AH", "ER AH", "T D", "S Z")
_MOST_WAYS, _WITHIN = 3, 1.0
_PIECE, _OTHER_PHONE, _LONE_PHONE = 1.0, 0.8, 0.5  # what each costs
_LONGEST = 24  # phones


def pieced_together(sounds: Mapping[str, Sounds], knows: Callable[[str], bool]) -> dict[str, list[str]]:
    """For each name, the few best rows of words, the best first."""
    phones = {name: tuple(each.split())[:_LONGEST] for name, each in sounds.items()}
    wanted = frozenset(way for each in phones.values() for part in _parts(each) for way, _ in _ways(part))
    spelled = {
        way: min(known, key=lambda word: (len(word) < 2, len(word)))
        for way, words in dictionary().words_for(wanted).items()
        if (known := [word for word in words if word.isalpha() and knows(word)])
    }
    return {name: _rows(each, spelled) for name, each in phones.items()}


def _parts(phones: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    return (phones[start:end] for end in range(len(phones) + 1) for start in range(end))


def _ways(part: tuple[str, ...]) -> Iterator[tuple[Sounds, float]]:
    yield " ".join(part), 0
    for place, phone in enumerate(part):
        for other in sorted({each for group in map(str.split, _ALIKE) if phone in group for each in group} - {phone}):
            yield " ".join((*part[:place], other, *part[place + 1 :])), _OTHER_PHONE


def _rows(phones: tuple[str, ...], spelled: Mapping[Sounds, str]) -> list[str]:
    best: list[list[tuple[float, str]]] = [[(0, "")]]  # of the phones up to each place
    for end in range(1, len(phones) + 1):
        rows = {
            (cost + _PIECE + more + _LONE_PHONE * (end - start == 1), f"{row} {spelled[way]}".strip())
            for start in range(end)
            for first in {start, max(start - 1, 0)}  # a word may begin with the sound that the last one ends in
            for way, more in _ways(phones[first:end])
            if way in spelled
            for cost, row in best[start]
        }
        best.append(sorted(rows)[:_MOST_WAYS])
    return list(dict.fromkeys(row for cost, row in best[-1] if row and cost <= best[-1][0][0] + _WITHIN))
