"""Questions about how things stand, and how to play."""

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.facts.answers import Answer, Card, FreeSpaces
from voicegame.dialogue.reply import Reply

_ANSWERS = {
    Verb.DICE: Answer.DICE,
    Verb.SCORES: Answer.TOTALS,
    Verb.TURN: Answer.TURN,
    Verb.HELP: Answer.HELP,
    Verb.RULES: Answer.RULES,
}


def explain(reply: Reply, command: Command) -> None:
    reply.tell(_ANSWERS[command.verb])


def card(reply: Reply, _: Command) -> None:
    reply.tell(Card(0 if reply.match.lineup.is_robot(reply.game.player) else reply.game.player))


def spaces(reply: Reply, command: Command) -> None:
    reply.tell(FreeSpaces(tuple(pick.face for pick in command.picks)))


ABOUT_THE_GAME = {Verb.DICE: explain, Verb.SCORES: explain, Verb.TURN: explain, Verb.CARD: card, Verb.SPACES: spaces}
