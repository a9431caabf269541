"""Counting together: the game counts a token's hops, and leaves the last space for the child."""

from dataclasses import replace

from voicegame.dialogue.facts.house import AllButTheLast, TheLastSpace
from voicegame.dialogue.facts.scores import TokenPlaced
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import CountTheLast


def leave_the_last_space(reply: Reply) -> None:
    """The score is made. What was to be told from its count on waits for the child."""
    if not reply.game.rules.counting_together or reply.game.over or reply.game.tied:
        return
    for at, told in enumerate(reply.statements):
        scored = told.fact.scored if isinstance(told.fact, TokenPlaced) else None
        if scored and scored.points > 1 and not reply.match.lineup.is_robot(scored.player):
            reply.interrupt(CountTheLast(scored, tuple(reply.statements[at + 1 :])))
            reply.statements[at:] = [replace(told, fact=AllButTheLast(scored))]
            return


def finish_count(reply: Reply, asked: CountTheLast, answer: int | None) -> None:
    reply.close(CountTheLast)
    reply.tell(TheLastSpace(asked.scored, answer))
    reply.statements += asked.rest
