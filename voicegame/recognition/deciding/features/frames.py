"""Features of what stands around a command: the rest of its sentence, and what the same voice said just before."""

from math import exp

from voicegame.language.listening_for import ADDRESSING, REPORTING, SUPPOSING, THANKING
from voicegame.language.words import words_of
from voicegame.recognition.deciding.evidence import Candidate, Evidence
from voicegame.recognition.deciding.features.measures import Features, likeness
from voicegame.recognition.players_voices import grown_up_chance

_FADING = 2.5  # seconds in which earlier words lose most of their hold


def of_frame(candidate: Candidate, evidence: Evidence) -> Features:
    own, grown_up = _telling_words(candidate.best.text), grown_up_chance(evidence.acoustics.pitch, None)
    readings = [each.words for each in evidence.opinions] or [each[0].text for each in evidence.passes]
    more = {word for text in readings for word in _telling_words(text)} - own
    framed = not more.isdisjoint(REPORTING | ADDRESSING | SUPPOSING)
    return {
        "grown-up": grown_up,
        "reported": not more.isdisjoint(REPORTING),
        "addressed": not more.isdisjoint(ADDRESSING),
        "supposed": not more.isdisjoint(SUPPOSING),
        "framed by a grown-up": framed * grown_up,
        "own words coach": grown_up * (not own.isdisjoint(REPORTING | ADDRESSING | SUPPOSING)),
        "asked": any("?" in text for text in readings),
        "asked by a grown-up": grown_up * any("?" in text for text in readings),
    } | _of_earlier(candidate, evidence, grown_up)


def _telling_words(text: str) -> set[str]:
    """The "you" of "no, thank you" tells nothing of who is spoken to."""
    words = words_of(text)
    return {word for before, word in zip(("", *words), words, strict=False) if before != THANKING}


def _of_earlier(candidate: Candidate, evidence: Evidence, grown_up: float) -> Features:
    earlier = evidence.earlier
    near = exp(-earlier.gap / _FADING) if earlier and not earlier.obeyed else 0.0
    text, same = (earlier.words, earlier.same_voice) if earlier else ("", 0.0)
    words, hold = words_of(text), near * same
    return {
        "after the same voice": hold * bool(words),
        "after the same grown-up": hold * bool(words) * grown_up,
        "just after the same voice": near**4 * same * bool(words),
        "after another voice": near * (1 - same),
        "after a report": hold * (not REPORTING.isdisjoint(words)),
        "after an address": hold * (not ADDRESSING.isdisjoint(words)),
        "after a supposition": hold * (not SUPPOSING.isdisjoint(words)),
        "after an open end": near * bool(earlier and earlier.left_open),
        "after the same words": hold * likeness(" ".join(words), candidate) ** 2,
    }
