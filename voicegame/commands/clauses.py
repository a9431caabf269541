"""One wording, with the small words around it: "okay, keep the Hulks now"."""

from dataclasses import replace
from functools import cache, cached_property

from voicegame.commands.command import MOVES, Clarity, Command, Verb
from voicegame.commands.moment import Expect
from voicegame.commands.names import Names
from voicegame.commands.notation import plain_verb
from voicegame.commands.picks import PickReader
from voicegame.commands.slots import filled, shape_of
from voicegame.commands.wordings import HEROES_SLOT, NUMBER_SLOT, wordings
from voicegame.language.templates import Words
from voicegame.language.words import Phrases, without_apostrophes


def phrases(listed: list[Words]) -> Phrases:
    return Phrases(map(without_apostrophes, listed))


@cache
def _commands() -> dict[tuple[Words, Expect | None], Command]:
    commands = {(without_apostrophes(each.words), each.only_at): each.command for each in wordings().commands}
    return commands | {((HEROES_SLOT,), None): Command(Verb.KEEP, bare=True, clarity=Clarity.LOOSE)}


class ClauseReader:
    """It reads words whose names are marked."""

    def __init__(self, names: Names, picks: PickReader) -> None:
        known = wordings()
        self._names, self._picks, self._commands = names, picks, _commands()
        self._before, self._after_reversed = phrases(known.before), phrases([words[::-1] for words in known.after])
        self._definite, self._single = {word for (word,) in known.definite}, {word for (word,) in known.single}
        self._keep = plain_verb(Verb.KEEP)  # "and keep" lengthens only a list of what is kept

    def exactly(self, words: Words, expect: Expect | None) -> Command | None:
        return self._commands.get((words, expect)) or self._commands.get((words, None))

    def read(self, words: Words, expect: Expect | None) -> Command | None:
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

    def broken_off(self, words: Words) -> bool:
        for start in self._before.reach(words):
            shape = shape_of(words[start:], self._picks)[0]
            if self._begins(shape) or self._begins(words[start:]):
                return True
        return False

    def _begins(self, words: Words) -> bool:
        beginnings, verbs, started = self._beginnings
        return words in beginnings or any(words[:at] in verbs and words[at:] in started for at in range(len(words) + 1))

    @cached_property
    def _beginnings(self) -> tuple[set[Words], set[Words], set[Words]]:
        """Also verbs, and the unfinished lists that may follow any of them. All their pairs would take 14 MB."""
        known = wordings()
        negations = phrases(known.negations)
        whole = [words for (words, _), command in self._commands.items() if command.verb in MOVES]
        whole = [words for words in whole if not negations.ends(words, 0)]  # "don't keep" starts no move
        whole += [without_apostrophes(words) for words in known.before]
        beginnings = {words[:end] for words in whole for end in range(len(words))}
        openers = [(), *known.before_hero, (NUMBER_SLOT,)]
        started = [opener + name for opener in openers for name in ((), *self._names.beginnings())]
        started += [(HEROES_SLOT, *link, *rest) for link in known.between_heroes for rest in started]
        verbs = {words[: words.index(HEROES_SLOT)] for words in whole if HEROES_SLOT in words}
        return beginnings, verbs, set(started)
