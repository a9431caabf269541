"""Noting how each move came about, and what the players then made of it."""

from dataclasses import replace

from voicegame.commands.command import ANSWERS, Command, Verb
from voicegame.dialogue.conversation import Conversation, LastMove
from voicegame.dialogue.reply import Reply, Resumed
from voicegame.dialogue.review import Review
from voicegame.dialogue.states import DidYouSay, MoveOffer, RepairOffer
from voicegame.rules.events import Undone


def remember(reply: Reply, before: Conversation, said: Command, obeyed: Command) -> None:
    """`before` is how things stood when `obeyed` was made of `said`."""
    asked, last, now = before.state.awaited, before.last_move, reply.conversation
    proposed = asked.command if isinstance(asked, DidYouSay | MoveOffer | RepairOffer) else None
    made = proposed if proposed and obeyed.verb is Verb.YES else obeyed
    undone = any(isinstance(event, Undone) for event in reply.events)
    history, earlier = (each.match.history if each.match else () for each in (now, before))
    moved = bool(history) and history[-1].moved and made.verb is not Verb.UNDO and (undone or history != earlier)
    if moved := moved and not (reply.events and isinstance(reply.events[-1], Resumed)):  # those moves are old ones
        offered = last.offered if last and undone else before.offered
        reply.conversation = replace(now, moved=LastMove(history[-1].table, said, made, offered))
    if undone and last:
        reply.review = Review(last.made, made if moved else None, was_made=True)
    elif proposed and obeyed.verb in ANSWERS and not isinstance(asked, RepairOffer):
        reply.review = Review(proposed, proposed if obeyed.verb is Verb.YES else None, was_made=False)
