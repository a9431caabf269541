""" "Why?" is about whatever the game said last."""

from voicegame.commands.command import Command
from voicegame.commands.topics import Topic
from voicegame.dialogue.answers.hints import explain_advice
from voicegame.dialogue.facts.answers import Answer
from voicegame.dialogue.facts.refusals import Refused
from voicegame.dialogue.facts.standing import Explained, Situation
from voicegame.dialogue.reply import Reply
from voicegame.rules.moves import Reason
from voicegame.rules.scoring import count

_RULES_BEHIND = {
    Reason.NO_ROLLS_LEFT: Topic.ROLLING,
    Reason.ALREADY_SCORED: Topic.TOKENS,
    Reason.NO_FREE_SPACE: Topic.SLIDING,
    Reason.NOT_A_TEAM: Topic.TEAM,
}


def why(reply: Reply, _: Command) -> None:
    refused = next((told.fact for told in reply.conversation.news if isinstance(told.fact, Refused)), None)
    if refused and refused.reason in _RULES_BEHIND:
        reply.tell(Explained(_RULES_BEHIND[refused.reason]))
    elif reply.game.over:
        reply.tell(Answer.TOTALS, Situation.WINNER)
    elif reply.game.tied:
        reply.tell(Explained(Topic.TIE))
    elif reply.game.rolls and not reply.conversation.robots_turn:
        explain_advice(reply)
    elif _just_slid(reply):
        reply.tell(Explained(Topic.SLIDING))
    else:
        reply.tell(Situation.LAST_MOVE if reply.match.moves else Explained(Topic.ROLLING))


def _just_slid(reply: Reply) -> bool:
    tokens, moves = reply.game.tokens, reply.match.moves
    placed = bool(moves) and len(tokens) > len(moves[-1].game.tokens)
    return placed and count(reply.table.last_dice, tokens[-1].hero) > tokens[-1].space
