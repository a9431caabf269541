"""Clauses as people join them: with corrections, fresh starts and repeats."""

from voicegame.commands.clauses import ClauseReader, phrases
from voicegame.commands.command import MOVES, Command, Verb
from voicegame.commands.moment import Expect
from voicegame.commands.names import faces_in
from voicegame.commands.pairs import paired
from voicegame.commands.slots import filled
from voicegame.commands.wordings import wordings
from voicegame.language.templates import Words

MOST_WORDS = 40  # once repeats are taken out
_YES, _NO = Command(Verb.YES), Command(Verb.NO)
_ONLY_AGREES = {Command(verb) for verb in (Verb.KEEP, Verb.SCORE, Verb.QUIT, Verb.NEW_GAME, Verb.RESUME)}


class SentenceReader:
    def __init__(self, clauses: ClauseReader) -> None:
        known = wordings()
        self._clause, self._broken_off = clauses.read, clauses.broken_off
        self._corrections, self._refusals = phrases(known.corrections), {word for (word,) in known.refusals}
        self._links = set(known.between_heroes)

    def unfinished(self, words: Words) -> bool:
        if len(words) > MOST_WORDS:
            return False
        starts = [0, *(end for place in range(len(words)) for end in self._corrections.ends(words, place))]
        return any(self._broken_off(words[start:]) and self._false_start(words[:start], None) for start in starts)

    def read(self, words: Words, expect: Expect | None) -> Command | None:
        if len(words) > MOST_WORDS:
            return None
        if command := self._clause(words, expect):
            return command
        for cut in range(1, len(words)):
            last = self._clause(words[cut:], expect)
            if last and (command := self._joined(words[:cut], last, expect)):
                return command
        return None

    def _joined(self, head: Words, last: Command, expect: Expect | None) -> Command | None:
        """What `last` means after the words of `head`: a correction, a fresh start, a repeat, or nothing."""
        for cut in range(len(head)):
            if self._corrections.reach(head, cut)[-1] == len(head):
                return self._corrected(head[:cut], head[cut:], last, expect)
        first = self._clause(head, expect)
        if first == _YES and last != _NO:
            return _YES if expect is Expect.YES_NO and last in _ONLY_AGREES else last
        if first and (first == last or last == _YES):
            return first
        if first and first.picks and first.picks == last.picks:
            return first if last.bare else last if first.bare else None
        if any(map(faces_in, head)):
            return self._paired(head, last, expect)
        restarted = self._broken_off(head) and last.picks and last.verb in MOVES and not last.bare
        return last if restarted else None

    def _paired(self, head: Words, last: Command, expect: Expect | None) -> Command | None:
        """`head` names a hero, so it can't be passed over as a false start."""
        for end in range(len(head), 0, -1):
            link = head[end:]
            if (not link or link in self._links) and (first := self._clause(head[:end], expect)):
                restarted = first.verb is last.verb and set(first.picks) < set(last.picks)
                return last if restarted else paired(first, last, linked=bool(link))
        return None

    def _corrected(self, head: Words, marker: Words, last: Command, expect: Expect | None) -> Command | None:
        if not head:  # "no, Storm" answers a question, but "no Storms" and "no rolling" ask for nothing
            refuses = marker[-1] in self._refusals and expect is not Expect.YES_NO
            return None if refuses and (last.bare or last.verb in (Verb.ROLL, Verb.NUMBER)) else last
        if not self._false_start(head, expect) or (last == _NO and expect is not Expect.YES_NO):
            return None
        if not last.bare:
            return last
        for end in range(len(head), 0, -1):  # "score Hulk, no, Storm" keeps its verb
            first = self._clause(head[:end], expect)
            if first and first.verb in (Verb.KEEP, Verb.SCORE, Verb.REROLL, Verb.SCORE_TEAM):
                verb = Verb.SCORE if first.verb is Verb.SCORE_TEAM else first.verb
                return filled(Command(verb, bare=first.bare, clarity=first.clarity), last.picks, None)
        return last

    def _false_start(self, words: Words, expect: Expect | None) -> bool:
        """Whether these words are only commands and their beginnings, with corrections between."""
        start = 0
        for place in range(len(words) + 1):
            ends = self._corrections.ends(words, place)
            if place >= start and (ends or place == len(words)):
                part = words[start:place]
                if not (self._clause(part, expect) or self._broken_off(part)):
                    return False
                start = ends[0] if ends else place
        return True
