"""A typed line, read against what the game is waiting for."""

from functools import lru_cache

from voicegame.commands.manner import Manner
from voicegame.commands.parser import Parser
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Told

_parser = lru_cache(maxsize=2)(Parser)


def read_line(conversation: Conversation, line: str, as_spoken: bool) -> Told:
    moment = conversation.moment
    parser = _parser(conversation.theme, moment.seats, moment.names, moment.real_dice, colours=moment.colours)
    parse = parser.parse_clear_speech if as_spoken else parser.parse
    return Told(parse(line, conversation.expect, moment.takes_name), Manner(spoken=as_spoken, words=line))
