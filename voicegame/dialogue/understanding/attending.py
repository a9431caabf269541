"""Acting on what `attend` decides: obey, ask, own up to a miss, or let it pass."""

from dataclasses import replace

from voicegame.commands.attention import Attention, Manner, attend
from voicegame.commands.command import MOVES, QUESTIONS, Clarity, Command, Verb
from voicegame.commands.moment import Expect
from voicegame.dialogue.conversation import Conversation, Trouble
from voicegame.dialogue.facts.fact import Repeated
from voicegame.dialogue.facts.questions import NotUnderstood
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.obeying import obey
from voicegame.dialogue.players.hearing_names import with_names_in_mind
from voicegame.dialogue.prompts import conclude, offer_best_move, prompt
from voicegame.dialogue.real_dice.scoring import as_told
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import DidYouSay, MoveOffer
from voicegame.dialogue.understanding.interpreting import interpret
from voicegame.dialogue.understanding.meaning import Meaning
from voicegame.table.intent import is_allowed

MISSES_BEFORE_OFFER = 2
MOST_DOUBTS = 2  # questions in a row that nobody says yes to; more would nag about a noise
_HARD_TO_TAKE_BACK = {Verb.SKIP, Verb.LEAVE, Verb.LAST_ROUND}
_NOT_WORTH_ASKING = {Verb.FEEL, Verb.EXPLAIN, Verb.HOW_MANY}  # "Did you say feeling sad?"


def take(reply: Reply, told: Told) -> None:
    told = with_names_in_mind(reply.conversation, told)
    now, manner = reply.conversation, told.manner
    if told.command is None:
        _take_no_command(reply, attend(None, manner, now.moment, allowed=False), manner)
        return
    meaning = interpret(now, told.command, manner.spoken)
    if told.command.clarity is Clarity.GUESSED and meaning.command.verb in _HARD_TO_TAKE_BACK:
        manner = replace(manner, spoken=True, unsure=True)
    if meaning.reference and meaning.command.verb in QUESTIONS:  # "only two!": a doubt matters only for a move
        manner = replace(manner, unsure=False)
    command = replace(meaning.command, bare=told.command.bare and meaning.command.verb not in QUESTIONS)
    attention = attend(command, manner, now.moment, _is_allowed(now, command))
    if attention is Attention.OBEY and (meaning.sure or not _is_allowed(now, command)):
        reply.heard = told.command if command.bare else command
        _obey(reply, command)
    elif attention is Attention.OBEY:
        # The words were understood, and only the move that they point to is in doubt.
        reply.heard = meaning.reference
        reply.trouble = Trouble()
        _ask_first(reply, meaning)
    elif attention is Attention.ASK and now.trouble.doubts < MOST_DOUBTS and command.verb not in _NOT_WORTH_ASKING:
        reply.trouble = replace(now.trouble, silences=0, doubts=now.trouble.doubts + 1)
        _ask_if_said(reply, meaning, manner)
    else:
        _take_no_command(reply, attention, manner)


def _take_no_command(reply: Reply, attention: Attention, manner: Manner) -> None:
    if attention is Attention.ASK and not manner.cut_in:
        overhear(reply)
    elif attention is Attention.MISS:
        _miss(reply, manner)
    else:
        reply.ignored = True


def _ask_first(reply: Reply, meaning: Meaning) -> None:
    if meaning.remark:
        reply.tell(meaning.remark)
    reply.interrupt(MoveOffer(meaning.command))
    prompt(reply)


def _ask_if_said(reply: Reply, meaning: Meaning, manner: Manner) -> None:
    """Nobody said "keep Storm" who said "that one", so then the question is about the move."""
    if meaning.reference and meaning.command.verb in MOVES and reply.conversation.playing and not manner.cut_in:
        _ask_first(reply, meaning)
    else:
        reply.interrupt(DidYouSay(meaning.command, manner.cut_in))
        prompt(reply)


def overhear(reply: Reply) -> None:
    """Talk gets no answer, but a child whose two tries both passed for talk is asked, once."""
    now = reply.conversation
    if now.paused or now.robots_turn or now.moment.resting or now.expect is Expect.YES_NO:
        reply.ignored = True
        return
    reply.trouble = replace(now.trouble, misses=now.trouble.misses + 1)
    reply.ignored = reply.trouble.misses != MISSES_BEFORE_OFFER
    if not reply.ignored:
        offer_best_move(reply)
        prompt(reply)


def _is_allowed(now: Conversation, command: Command) -> bool:
    if command.verb not in MOVES or now.match is None:
        return command.verb not in MOVES
    return is_allowed(now.match.table, command) or bool(now.match.real_dice and as_told(now.match.table, command))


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
