"""What words mean when they may be somebody's name."""

from dataclasses import replace

from voicegame.commands.attention import Verdict, attend, is_doubtful
from voicegame.commands.command import Clarity, Command, Verb
from voicegame.commands.traits import Changes
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.states import Gathering, IsYourName, WhatName
from voicegame.family.names import written_name
from voicegame.language.first_names import first_names
from voicegame.language.words import words_of


def with_names_in_mind(now: Conversation, told: Told) -> Told:
    """A doubt about a name goes into the command, so that the game asks "Is your name Maya?" and asks only once."""
    command, manner = told.command, told.manner
    asked_for = isinstance(now.state.awaited, WhatName | IsYourName)
    if command is None:
        again = isinstance(now.state.top, WhatName) and manner.spoken
        again = again and attend(None, manner, now.moment) is Verdict.MISS
        return Told(Command(Verb.NAME), replace(manner, confidence=1.0)) if again else told
    unsure = is_doubtful(command, manner, now.moment)
    if command.bare and command.picks and (asked_for or isinstance(now.state.stage, Gathering)):
        command = _namesakes(now, command, asked_for)
    if command.verb.changes is not Changes.NAMES:
        return told
    if asked_for and command.verb is Verb.JOIN and len(command.names) == 1:
        command = replace(command, verb=Verb.NAME)
    if manner.spoken and not asked_for and command.verb is Verb.NAME and _misspelled(now, command, unsure):
        command = replace(command, names=())  # names are caught far better once they have been asked for
    if manner.spoken:
        command = replace(command, clarity=Clarity.GUESSED if unsure else Clarity.LOOSE)
    return Told(command, replace(manner, confidence=1.0))


def _misspelled(now: Conversation, command: Command, unsure: bool) -> bool:
    """A recognizer that does not expect a name hears Oliver as "all over"."""
    roster, given = now.settings.roster, " ".join(command.names)
    words = words_of(given)
    familiar = first_names().issuperset(words) or roster.find(written_name(roster, given))
    return not familiar and (unsure or len(words) > 1)


def _namesakes(now: Conversation, command: Command, asked_for: bool) -> Command:
    """With the family on the dice, "Daddy" is a hero in the game and a player before it."""
    names = tuple(now.theme.heroes[pick.face].name for pick in command.picks)
    return Command(Verb.JOIN, names=names) if asked_for or all(map(now.settings.roster.find, names)) else command
