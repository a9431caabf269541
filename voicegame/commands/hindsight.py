"""Reads the frame of a correction, whatever move stands in it: "no, ...", "I wanted to ...", "... instead".

The frames are in wordings/hindsight.toml.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from voicegame.commands.command import MOVES, Clarity, Command, Hindsight, Verb
from voicegame.commands.guessing import spelled_out
from voicegame.commands.moment import Expect
from voicegame.commands.names import HERO_MARK, SEAT_MARK, faces_in
from voicegame.commands.wordings import HEROES_SLOT, PLAYER_SLOT, wordings
from voicegame.language.listening_for import OPEN_ENDS, REPORTING
from voicegame.language.patterns import Pattern
from voicegame.language.templates import Words
from voicegame.language.wordings import wording_tables
from voicegame.language.words import number_in

Read = Callable[[Words, Expect], Command | None]
_WORDS_OF_A_COMPLAINT = 2
_POINTING = {
    Verb.THAT_ONE,
    Verb.FIRST_ONE,
    Verb.LAST_ONE,
    Verb.OTHER_ONE,
    Verb.BOTH,
    Verb.AGAIN,
    Verb.KEEP_ALL,
    Verb.WANT,
    Verb.DONE,
}
_REPLACEMENTS = MOVES | _POINTING | {Verb.AVOID}
_SLOTS = {HEROES_SLOT: rf"(?:the )?{HERO_MARK}\S+", PLAYER_SLOT: rf"{SEAT_MARK}\d"}


def with_hindsight(command: Command, words: Words) -> Command:
    """For a command that all of `words` were read as. Their heroes and players are marked."""
    if command.verb not in _REPLACEMENTS:
        return command
    hindsight, rest = _framed(words)
    if command.verb is Verb.AVOID and hindsight is not Hindsight.NONE and _is_a_name(rest):
        hindsight = Hindsight.NAMES
    return replace(command, hindsight=hindsight)


def correction(words: Words, read: Read) -> Command | None:
    """The move inside the frame, read as it would have been when there was still a choice."""
    return _within(*_framed(words), words, read) or _after_a_complaint(words, read)


def _after_a_complaint(words: Words, read: Read) -> Command | None:
    """Two things in one breath: "I still had a roll, I want to roll again"."""
    words, beginnings = spelled_out(words), wording_tables()["hindsight"]["second_clauses"]
    for place in range(_WORDS_OF_A_COMPLAINT, len(words)):
        runs_on = words[place - 1] in {*REPORTING, *OPEN_ENDS, "not"}  # "I didn't say keep Storm"
        complaint = read(words[:place], Expect.ROLL) if words[place] in beginnings and not runs_on else None
        if complaint and complaint.verb is Verb.UNDO:
            return _within(Hindsight.REGRETS, words[place:], words, read)
    return None


def _within(hindsight: Hindsight, rest: Words, words: Words, read: Read) -> Command | None:
    if hindsight is Hindsight.NONE or not rest:
        return None
    if _may_count_people(words) and (count := read(rest, Expect.NUMBER)) and count.verb is Verb.NUMBER:
        return Command(Verb.HEADCOUNT, number=count.number, clarity=Clarity.GUESSED, hindsight=Hindsight.OBJECTS)
    present = wording_tables()["hindsight"]["present"]
    move = read(tuple(present.get(word, word) for word in rest), Expect.CHOICE)
    if move is None or move.verb not in _REPLACEMENTS:
        return None
    if move.bare and len(rest) == len(words) - 1 and words[:1] in wordings().refusals:
        return Command(Verb.AVOID, move.picks, clarity=Clarity.GUESSED, hindsight=Hindsight.NAMES)
    return replace(move, clarity=Clarity.GUESSED, hindsight=hindsight)


def _framed(words: Words) -> tuple[Hindsight, Words]:
    words = spelled_out(words)
    if _pattern("refused").find(words) is not None:
        return Hindsight.NONE, words
    for name, hindsight in (("regrets", Hindsight.REGRETS), ("objects", Hindsight.OBJECTS)):
        if span := _pattern(name).span(words):
            return hindsight, words[span[1] :]
    span = _pattern("afterthoughts").span(words)
    return (Hindsight.OBJECTS, words[: span[0]]) if span and span[0] else (Hindsight.NONE, words)


def _may_count_people(words: Words) -> bool:
    return any(map(number_in, words)) and _pattern("about_dice").find(words) is None


def _is_a_name(words: Words) -> bool:
    return len(words) == 1 and bool(faces_in(words[0]))


@cache
def _pattern(name: str) -> Pattern:
    table = wording_tables()["hindsight"]
    return Pattern(table[name], table["parts"], _SLOTS)
