"""From a typed line, or from what the recognizer heard, to a command. The whole text must be the command."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.commands import guessing
from voicegame.commands.calls import CallReader
from voicegame.commands.clauses import ClauseReader, phrases
from voicegame.commands.command import Clarity, Command, Verb
from voicegame.commands.counts import count_in
from voicegame.commands.familiarity import is_about_the_game
from voicegame.commands.hindsight import correction, with_hindsight
from voicegame.commands.introductions import Introductions
from voicegame.commands.moment import Expect
from voicegame.commands.names import Names, Seats
from voicegame.commands.notation import plain_verb
from voicegame.commands.picks import PickReader
from voicegame.commands.sentences import SentenceReader
from voicegame.commands.slots import shape_of
from voicegame.commands.wordings import wordings
from voicegame.language.templates import Words
from voicegame.language.words import without_apostrophes, without_stutters, words_of
from voicegame.themes.theme import Theme

_MOST_LETTERS = 2_000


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
        self._clauses = ClauseReader(self._names, self._picks)
        self._sentences = SentenceReader(self._clauses)
        self._hesitations, self._negations = {word for (word,) in known.hesitations}, phrases(known.negations)
        self._near_misses = set(map(without_apostrophes, known.near_misses))
        self._typed = {without_apostrophes(words): command for words, command in known.typed.items()}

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
            whole = self._clauses.exactly(reading, expect)
            if command := whole or self._sentences.read(self._fluent(reading), expect):
                return with_hindsight(command, self._seats.marked(self._fluent(marked)))
        count = count_in(self._fluent(words)) if expect is Expect.NUMBER else None
        return count or self._introductions.read(text, typed=False)

    def guess(self, text: str, expect: Expect | None) -> Command | None:
        """What words that are none of the wordings may mean. Much talk means something here: offer only a sure text."""
        if len(text) > _MOST_LETTERS:
            return None
        words = guessing.without_padding(self._fluent(self._names.marked(words_of(text))))
        with_seats = self._seats.marked(words)
        command = None if expect is Expect.NUMBER else correction(with_seats, self._guessed)
        if not command and (command := self._guessed(words, expect)):
            command = with_hindsight(command, with_seats)
        return self._calls.with_count(command, text) if command and self._real_dice else command

    def _guessed(self, words: Words, expect: Expect | None) -> Command | None:
        if len(words) > guessing.MOST_WORDS:
            return None
        with_seats = self._seats.marked(words)
        for reading in dict.fromkeys((words, with_seats, self._names.marked_by_looks(words))):
            if command := self._sentences.read(reading, expect):
                return replace(command, clarity=Clarity.GUESSED)
        return guessing.guess(with_seats, expect, self._picks)

    def is_a_try(self, text: str) -> bool:
        """Of words in no doubt that came to no command: whether they look like an attempt at one."""
        text = text[:_MOST_LETTERS]
        return self.starts_a_move(text) or (is_about_the_game(self.shape(text)) and not self.is_near_miss(text))

    def unfinished(self, text: str) -> bool:
        """Whether this may be the start of a command, or takes one back: "keep the", "I want", "score Storm, no"."""
        return self._sentences.unfinished(self._fluent(self._names.marked(words_of(text))))

    def starts_a_move(self, text: str) -> bool:
        """Whether this is unfinished, and has got as far as "keep" or "score"."""
        return not {plain_verb(Verb.KEEP), plain_verb(Verb.SCORE)}.isdisjoint(words_of(text)) and self.unfinished(text)

    def hesitates(self, text: str) -> bool:
        return bool(text) and self._hesitations.issuperset(words_of(text))

    def negates(self, text: str) -> bool:
        words = words_of(text)
        return any(self._negations.ends(words, place) for place in range(len(words)))

    def is_near_miss(self, text: str) -> bool:
        """Whether this is talk of a kind that is easily taken for a command: "I like Hulk"."""
        return self.shape(text) in self._near_misses

    def shape(self, text: str) -> Words:
        """The words, with slots in place of heroes and numbers."""
        return shape_of(self._names.marked(words_of(text)), self._picks)[0]

    def names_a_hero(self, text: str) -> bool:
        words = words_of(text)
        return self._names.marked(words) != words

    def _fluent(self, words: Words) -> Words:
        fluent = without_stutters(tuple(word for word in words if word not in self._hesitations), self._picks.adds_up)
        return self._names.marked(fluent)  # a hesitation may have stood inside a name
