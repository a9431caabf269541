"""Words, read against what the game is waiting for and what the narrator has just invited."""

import re
from dataclasses import replace
from functools import lru_cache

from voicegame.commands.manner import Manner
from voicegame.commands.parser import Parser
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Told
from voicegame.language.words import without_stutters, words_of

_parser = lru_cache(maxsize=2)(Parser)
_INVITATION = re.compile(r'"([^"]+)"')


def read_line(conversation: Conversation, line: str, as_spoken: bool) -> Told:
    parser, moment = _parser_for(conversation), conversation.moment
    if not as_spoken:
        return Told(parser.parse(line, conversation.expect, moment.takes_name), Manner(words=line))
    command = parser.parse_clear_speech(line, moment.expect, moment.takes_name)
    answers = moment.takes_name and len(line.split()) == 1
    meant = command is not None or answers or parser.is_a_try(line)
    return Told(command, Manner(spoken=True, meant=float(meant), words=line))


def against_invitations(conversation: Conversation, told: Told, narration: str) -> Told:
    """Notes the invitation that spoken words are the end of. It reads the narrator's own words, whatever they are."""
    words = without_stutters(words_of(told.manner.words)) if told.manner.spoken else ()
    for invitation in reversed(_INVITATION.findall(narration)):
        whole = words_of(invitation)
        if 0 < len(words) < len(whole) and whole[-len(words) :] == words:
            return replace(told, echo=_parser_for(conversation).parse_spoken(invitation, conversation.expect))
    return told


def _parser_for(conversation: Conversation) -> Parser:
    moment = conversation.moment
    return _parser(conversation.theme, moment.seats, moment.names, moment.real_dice, colours=moment.colours)
