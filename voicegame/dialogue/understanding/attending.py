"""Acting on what `attend` decides: obey, ask, own up to a miss, or let it pass."""

from dataclasses import replace

from voicegame.commands.attention import Attention, Manner, attend
from voicegame.commands.command import MOVES, Command, Verb
from voicegame.commands.moment import Expect
from voicegame.dialogue.conversation import Conversation, Trouble
from voicegame.dialogue.facts.fact import Repeated
from voicegame.dialogue.facts.questions import NotUnderstood
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.obeying import obey
from voicegame.dialogue.prompts import conclude, offer_best_move, prompt
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import DidYouSay, WhichToScore
from voicegame.table.intent import is_allowed

MISSES_BEFORE_OFFER = 2
MOST_DOUBTS = 2  # questions in a row that nobody says yes to; more would nag about a noise


def take(reply: Reply, told: Told) -> None:
    now, manner = reply.conversation, told.manner
    command = _as_answer(now, told.command) if told.command else None
    attention = attend(command, manner, now.moment, command is not None and _is_allowed(now, command))
    if command and attention is Attention.OBEY:
        reply.heard = told.command
        _obey(reply, command)
    elif command and attention is Attention.ASK and now.trouble.doubts < MOST_DOUBTS:
        reply.interrupt(DidYouSay(command, manner.cut_in))
        reply.trouble = replace(now.trouble, silences=0, doubts=now.trouble.doubts + 1)
        prompt(reply)
    elif attention is Attention.ASK and not manner.cut_in:
        overhear(reply)
    elif attention is Attention.MISS:
        _miss(reply, manner)
    else:
        reply.ignored = True


def overhear(reply: Reply) -> None:
    """Talk gets no answer, but a child whose two tries both passed for talk is asked, once."""
    now = reply.conversation
    if now.paused or now.robots_turn or now.expect is Expect.YES_NO:
        reply.ignored = True
        return
    reply.trouble = replace(now.trouble, misses=now.trouble.misses + 1)
    reply.ignored = reply.trouble.misses != MISSES_BEFORE_OFFER
    if not reply.ignored:
        offer_best_move(reply)
        prompt(reply)


def _as_answer(now: Conversation, command: Command) -> Command:
    scoring = any(isinstance(aside, WhichToScore) for aside in now.state.asides)
    return replace(command, verb=Verb.SCORE) if command.bare and scoring else command


def _is_allowed(now: Conversation, command: Command) -> bool:
    return command.verb not in MOVES or (now.match is not None and is_allowed(now.match.table, command))


def _obey(reply: Reply, command: Command) -> None:
    disowned = command.verb is Verb.NO and isinstance(reply.state.top, DidYouSay)
    reply.trouble = Trouble(doubts=reply.trouble.doubts if disowned else 0)
    if command.verb is Verb.REPEAT:
        reply.tell(Repeated(reply.conversation.news))
        prompt(reply)
    else:
        obey(reply, command)
        conclude(reply)


def _miss(reply: Reply, manner: Manner) -> None:
    reply.trouble = replace(reply.trouble, misses=reply.trouble.misses + 1, silences=0)
    reply.tell(NotUnderstood(manner.spoken))
    if reply.trouble.misses >= MISSES_BEFORE_OFFER:
        offer_best_move(reply)
    prompt(reply)
