"""Commands written out in English: the plain form of the log and the board, and the words that a player says."""

from voicegame.commands.command import Command, Pick, Verb
from voicegame.language import english
from voicegame.language.wordings import wording_tables
from voicegame.textfile import quoted
from voicegame.themes.theme import Theme


def plain_verb(verb: Verb) -> str:
    return str(wording_tables()["plain"][verb.name.lower()])


def plain_form(command: Command, theme: Theme) -> str:
    words = [plain_verb(command.verb), _topic(command), command.number, ", ".join(map(quoted, command.names))]
    for pick in command.picks:
        words += [pick.count, theme.heroes[pick.face].id]
    return " ".join(str(word) for word in words if word not in ("", None))


def spoken_form(command: Command, theme: Theme) -> str:
    words = [wording_tables()["spoken"].get(command.verb.name.lower(), plain_verb(command.verb))]
    if topic := _topic(command):
        words.append(topic)
    elif command.names:
        words.append(english.listed(command.names))
    elif command.number is not None:
        words.append(english.number(command.number))
    elif command.picks:
        words.append(english.listed(_spoken_pick(pick, theme) for pick in command.picks))
    return " ".join(filter(None, words))


def _topic(command: Command) -> str | None:
    return str(wording_tables()["topics"][command.topic.name.lower()]) if command.topic else None


def _spoken_pick(pick: Pick, theme: Theme) -> str:
    return theme.heroes[pick.face].name if pick.count is None else english.heroes(theme.heroes[pick.face], pick.count)
