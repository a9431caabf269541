"""From a typed line, or from what the recognizer heard, to a command. The whole text must be the command."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from voicegame.commands import guessing
from voicegame.commands.calls import CallReader
from voicegame.commands.command import MOVES, Clarity, Command, Verb
from voicegame.commands.introductions import Introductions
from voicegame.commands.moment import Expect
from voicegame.commands.names import Names, Seats, faces_in
from voicegame.commands.notation import plain_verb
from voicegame.commands.pairs import paired
from voicegame.commands.picks import PickReader
from voicegame.commands.slots import filled, shape_of
from voicegame.commands.wordings import HEROES_SLOT, NUMBER_SLOT, wordings
from voicegame.language.templates import Words
from voicegame.language.words import Phrases, without_stutters, words_of
from voicegame.themes.theme import Theme

MOST_WORDS = 40  # once repeats are taken out
_MOST_LETTERS = 2_000
_YES, _NO = Command(Verb.YES), Command(Verb.NO)
_ONLY_AGREES = {Command(verb) for verb in (Verb.KEEP, Verb.SCORE, Verb.QUIT, Verb.NEW_GAME, Verb.RESUME)}


def _plain(words: Words) -> Words:
    return tuple(word.replace("'", "") for word in words)


def _phrases(phrases: list[Words]) -> Phrases:
    return Phrases(map(_plain, phrases))


class Parser:
    def __init__(
        self,
        theme: Theme,
        players: Sequence[str] = (),
        remembered: Sequence[str] = (),
        real_dice: bool = False,
        colours: Sequence[str] = (),
    ) -> None:
        """`players` and `colours` are those at the table, in the order of their seats."""
        known = wordings()
        self._names, self._seats = Names(theme), Seats(players, colours)
        self._picks, self._introductions = PickReader(), Introductions(self._seats, (*players, *remembered))
        self._calls, self._real_dice = CallReader(self._names), real_dice
        self._links, self._definite = set(known.between_heroes), {word for (word,) in known.definite}
        self._single = {word for (word,) in known.single}
        self._hesitations = {word for (word,) in known.hesitations}
        self._before, self._corrections = _phrases(known.before), _phrases(known.corrections)
        self._negations, self._refusals = _phrases(known.negations), {word for (word,) in known.refusals}
        self._near_misses = set(map(_plain, known.near_misses))
        self._after_reversed = _phrases([words[::-1] for words in known.after])
        self._commands = {(_plain(each.words), each.only_at): each.command for each in known.commands}
        self._commands[(HEROES_SLOT,), None] = Command(Verb.KEEP, bare=True, clarity=Clarity.LOOSE)
        self._keep = plain_verb(Verb.KEEP)  # "and keep" lengthens only a list of what is kept
        self._typed = {_plain(words): command for words, command in known.typed.items()}

    def parse(self, text: str, expect: Expect | None = None, takes_name: bool = False) -> Command | None:
        """A typed line."""
        typed = self.parse_spoken(text, expect) or self._typed.get(words_of(text[:_MOST_LETTERS]))
        typed = typed or self._introductions.read(text, typed=True) or self.guess(text, expect)
        return typed or (self._introductions.as_names(text) if takes_name else None)

    def parse_clear_speech(self, text: str, expect: Expect | None, takes_name: bool = False) -> Command | None:
        """Speech whose words are in no doubt."""
        command = self.parse_spoken(text, expect) or self.guess(text, expect)
        if command and command.verb is Verb.NUMBER and expect is Expect.CHOICE:  # "Four!" tells what the dice show
            return Command(Verb.GOT, number=command.number, clarity=Clarity.GUESSED)
        return command or (self._introductions.as_names(text) if takes_name and len(text.split()) == 1 else None)

    def parse_spoken(self, text: str, expect: Expect | None) -> Command | None:
        if len(text) > _MOST_LETTERS:
            return None
        command = self._calls.read(text, expect, self._real_dice) or self._worded(text, expect)
        return (
            self._calls.with_count(command, text) if command and (self._real_dice or expect is Expect.DICE) else command
        )

    def _worded(self, text: str, expect: Expect | None) -> Command | None:
        words = words_of(text)
        marked = self._names.marked(words)
        unstuttered = self._names.marked(without_stutters(words))  # "st- Storm"
        # A name may also be an ordinary word: with a hero called Robot, "gentle robot" is still the setting.
        wished_colour = (*self._seats.marked(words[:-1]), *words[-1:])  # "Maya wants to be red"
        for reading in dict.fromkeys((marked, unstuttered, words, self._seats.marked(words), wished_colour)):
            whole = self._commands.get((reading, expect)) or self._commands.get((reading, None))
            if command := whole or self._sentence(self._fluent(reading), expect):
                return command
        return self._introductions.read(text, typed=False)

    def guess(self, text: str, expect: Expect | None) -> Command | None:
        """What words that are none of the wordings may mean. Much talk means something here: offer only a sure text."""
        if len(text) > _MOST_LETTERS:
            return None
        words = guessing.without_padding(self._fluent(self._names.marked(words_of(text))))
        if len(words) > guessing.MOST_WORDS:
            return None
        with_seats = self._seats.marked(words)
        for reading in dict.fromkeys((words, with_seats, self._names.marked_by_looks(words))):
            if command := self._sentence(reading, expect):
                return replace(command, clarity=Clarity.GUESSED)
        return guessing.guess(with_seats, expect, self._picks)

    def unfinished(self, text: str) -> bool:
        """Whether this may be the start of a command, or takes one back: "keep the", "I want", "score Storm, no"."""
        words = self._fluent(self._names.marked(words_of(text)))
        if len(words) > MOST_WORDS:
            return False
        starts = [0, *(end for place in range(len(words)) for end in self._corrections.ends(words, place))]
        return any(self._broken_off(words[start:]) and self._false_start(words[:start], None) for start in starts)

    def starts_a_move(self, text: str) -> bool:
        """Whether this is unfinished, and has got as far as "keep" or "score"."""
        return not {self._keep, plain_verb(Verb.SCORE)}.isdisjoint(words_of(text)) and self.unfinished(text)

    def hesitates(self, text: str) -> bool:
        return bool(text) and self._hesitations.issuperset(words_of(text))

    def negates(self, text: str) -> bool:
        words = words_of(text)
        return any(self._negations.ends(words, place) for place in range(len(words)))

    def is_near_miss(self, text: str) -> bool:
        """Whether this is talk of a kind that is easily taken for a command: "I like Hulk"."""
        return shape_of(self._names.marked(words_of(text)), self._picks)[0] in self._near_misses

    def names_a_hero(self, text: str) -> bool:
        words = words_of(text)
        return self._names.marked(words) != words

    def _fluent(self, words: Words) -> Words:
        fluent = without_stutters(tuple(word for word in words if word not in self._hesitations), self._picks.adds_up)
        return self._names.marked(fluent)  # a hesitation may have stood inside a name

    def _sentence(self, words: Words, expect: Expect | None) -> Command | None:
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

    def _clause(self, words: Words, expect: Expect | None) -> Command | None:
        tails = self._after_reversed.reach(words[::-1])
        for start in self._before.reach(words):
            for end in (len(words) - tail for tail in tails if start < len(words) - tail):
                core = words[start:end]
                shape, picks, number = shape_of(core, self._picks)
                for key in ((core, expect), (core, None), (shape, expect), (shape, None)):
                    command = self._commands.get(key)
                    if command and not (picks and command.verb is not Verb.KEEP and self._keep in core[1:]):
                        return filled(self._doubted(command, core), picks, number) if key[0] == shape else command
        return None

    def _doubted(self, command: Command, words: Words) -> Command:
        """ "Roll the Hulks" throws them, but "roll Hulks" and "give me a Hulk" may be wishes."""
        if command.clarity is not Clarity.LOOSE or command.bare:
            return command
        wish = command.verb is Verb.REROLL and self._definite.isdisjoint(words)
        wish |= command.verb is Verb.KEEP and not self._single.isdisjoint(words)
        return replace(command, clarity=Clarity.GUESSED) if wish else command

    def _broken_off(self, words: Words) -> bool:
        for start in self._before.reach(words):
            shape = shape_of(words[start:], self._picks)[0]
            if shape in self._beginnings or words[start:] in self._beginnings:
                return True
        return False

    @cached_property
    def _beginnings(self) -> set[Words]:
        known = wordings()
        whole = [words for (words, _), command in self._commands.items() if command.verb in MOVES]
        whole = [words for words in whole if not self._negations.ends(words, 0)]  # "don't keep" starts no move
        whole += [_plain(words) for words in known.before]
        beginnings = {words[:end] for words in whole for end in range(len(words))}
        openers = [(), *known.before_hero, (NUMBER_SLOT,)]
        started = [opener + name for opener in openers for name in ((), *self._names.beginnings())]
        started += [(HEROES_SLOT, *link, *rest) for link in known.between_heroes for rest in started]
        verbs = {words[: words.index(HEROES_SLOT)] for words in whole if HEROES_SLOT in words}
        return beginnings | {verb + rest for verb in verbs for rest in started}
