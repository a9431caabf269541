"""A child who says back only the end of an invitation."""

from dataclasses import replace

from voicegame.commands import costs
from voicegame.commands.command import MOVES, Clarity, Command
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.understanding.turn import Turn


def with_echo(now: Conversation, told: Told) -> Told:
    """The end stands for the whole, unless it is a command by itself, or names one of the choices."""
    said, echo, manner = told.command, told.echo, told.manner
    if echo is None or manner.cut_in or (said and _stands_alone(now, said, echo)):
        return told
    least = costs.asking_bar(echo, manner, now.moment)
    return Told(echo, replace(manner, confidence=max(manner.confidence, least)))


def _stands_alone(now: Conversation, said: Command, echo: Command) -> bool:
    if said.clarity is Clarity.CLEAR:
        return True
    choosing = now.match is not None and now.playing and now.match.table.game.rolls > 0
    return choosing and said.verb in MOVES and not said.means(echo) and Turn(now).invites(said)
