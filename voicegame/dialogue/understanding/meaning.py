"""What some words came to, once they were held against the table."""

from dataclasses import dataclass

from voicegame.commands.command import Command
from voicegame.dialogue.facts.fact import Fact
from voicegame.dialogue.states import Aside


@dataclass(frozen=True)
class Meaning:
    command: Command
    sure: bool = True  # otherwise the game asks before it obeys
    remark: Fact | None = None  # what it says before it asks
    reference: Command | None = None  # the words that pointed to the command, where they did not name it
    question: Aside | None = None  # what it asks, if not simply whether to obey


def perhaps(command: Command, remark: Fact | None = None) -> Meaning:
    return Meaning(command, sure=False, remark=remark)
