"""The heroes, players and numbers of a sentence, taken out of it and put into its command."""

from dataclasses import replace
from functools import cache

from voicegame.commands.command import Command, Pick, Verb
from voicegame.commands.names import seat_in
from voicegame.commands.picks import PickReader
from voicegame.commands.topics import Topic
from voicegame.commands.traits import Mark
from voicegame.commands.wordings import HEROES_SLOT, NUMBER_SLOT, PLAYER_SLOT, wordings
from voicegame.language.templates import Words
from voicegame.language.words import number_in


def shape_of(words: Words, reader: PickReader) -> tuple[Words, tuple[Pick, ...], int | None]:
    """The words with slots in place of heroes, players and numbers, and what stood there."""
    shape: list[str] = []
    picks: tuple[Pick, ...] = ()
    number, place = None, 0
    while place < len(words):
        # In "roll all but the Hulks" no name follows "all", so it stays a word.
        found, end = reader.read(words, place)
        if found:
            shape.append(HEROES_SLOT)
            picks, place = found, end
            continue
        seat = seat_in(words[place])
        value = seat or number_in(words[place])
        shape.append(PLAYER_SLOT if seat else words[place] if value is None else NUMBER_SLOT)
        number, place = number if value is None else value, place + 1
    return tuple(shape), picks, number


def filled(command: Command, picks: tuple[Pick, ...], number: int | None) -> Command | None:
    """A slot that the verb has no use for is left out: "why Hulk?" is only "why"."""
    if Mark.ONE_HERO in command.verb.marks and picks:
        return replace(command, picks=(replace(picks[0], count=None),)) if len(picks) == 1 else None
    if Mark.HEROES in command.verb.marks or command.topic is Topic.HEROES:
        command = replace(command, picks=picks)
    return replace(command, number=number) if number is not None and command.verb in _numbered() else command


@cache
def _numbered() -> set[Verb]:
    """The verbs whose plain form may have a number or a seat."""
    return {each.command.verb for each in wordings().commands if NUMBER_SLOT in each.words}
