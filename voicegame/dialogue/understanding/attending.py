"""Acting on what `attend` decides: obey, ask, own up to a miss, or let it pass."""

from dataclasses import replace

from voicegame.commands.attention import Verdict, attend, may_be_a_try
from voicegame.commands.command import MOVES, Clarity, Command, Verb
from voicegame.commands.manner import Manner
from voicegame.commands.moment import Expect
from voicegame.commands.traits import Cost
from voicegame.dialogue.conversation import Conversation, Trouble
from voicegame.dialogue.facts.fact import Repeated
from voicegame.dialogue.facts.questions import NotUnderstood
from voicegame.dialogue.house.counting import tell_what_waited
from voicegame.dialogue.house.together import tell_of_a_new_path
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.obeying import obey
from voicegame.dialogue.only_yes import note_words
from voicegame.dialogue.players.hearing_names import with_names_in_mind
from voicegame.dialogue.prompts import SILENCES, conclude, offer_best_move, prompt
from voicegame.dialogue.real_dice.scoring import as_told
from voicegame.dialogue.repair.remembering import remember
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import DidYouSay, MoveOffer, RepairOffer
from voicegame.dialogue.understanding.echoes import with_echo
from voicegame.dialogue.understanding.interpreting import interpret
from voicegame.dialogue.understanding.meaning import Meaning
from voicegame.dialogue.understanding.people import with_the_player_named
from voicegame.table.intent import is_allowed

MISSES_BEFORE_OFFER = 2
MOST_DOUBTS = 2  # questions in a row that nobody says yes to; more would nag about a noise


def take(reply: Reply, told: Told) -> None:
    now = reply.conversation
    told = with_echo(now, told)
    told = with_names_in_mind(now, replace(told, command=with_the_player_named(now, told.command, told.manner.words)))
    said, manner = told.command, told.manner
    if said is None:
        _take_no_command(reply, attend(None, manner, now.moment), told)
        return
    meaning = interpret(now, said, manner.spoken)
    if said.clarity is Clarity.GUESSED and meaning.command.verb.cost is Cost.GRAVE:
        manner = replace(manner, spoken=True)  # a guess at typed words is no surer than one at speech
    repair = isinstance(meaning.question, RepairOffer)
    command = replace(meaning.command, bare=said.bare and meaning.command.verb in MOVES | {Verb.ROLLED} and not repair)
    allowed = repair or _is_allowed(now, command)
    verdict = attend(said, manner, now.moment, command, allowed)
    if verdict is Verdict.ACT and repair and manner.before_news and now.last_move:  # nobody has heard what came of it
        reply.heard = command
        reply.interrupt(RepairOffer(command))
        _obey(reply, said, Meaning(Command(Verb.YES)), manner)
    elif verdict is Verdict.ACT and (meaning.sure or not allowed):
        reply.heard = said if command.bare else command
        _obey(reply, said, replace(meaning, command=command), manner)
    elif verdict is Verdict.ACT:
        # The words were understood, and only the move that they point to is in doubt.
        reply.heard = meaning.reference
        reply.trouble = Trouble()
        note_words(reply, said, manner)
        _ask_first(reply, meaning)
    elif verdict is Verdict.ASK and now.trouble.doubts < MOST_DOUBTS:
        reply.trouble = replace(now.trouble, silences=0, doubts=now.trouble.doubts + 1)
        _ask_if_said(reply, meaning, manner)
    else:
        _take_no_command(reply, verdict, Told(said, manner))


def _take_no_command(reply: Reply, verdict: Verdict, told: Told) -> None:
    if verdict is Verdict.MISS:
        _miss(reply, told.manner)
    elif may_be_a_try(told.command, told.manner, reply.conversation.moment) or (
        verdict is Verdict.ASK and not told.manner.cut_in
    ):
        _overhear(reply)
    else:
        reply.ignored = True


def _ask_first(reply: Reply, meaning: Meaning) -> None:
    if meaning.remark:
        reply.tell(meaning.remark)
    reply.interrupt(meaning.question or MoveOffer(meaning.command))
    prompt(reply)


def _ask_if_said(reply: Reply, meaning: Meaning, manner: Manner) -> None:
    """Nobody said "keep Storm" who said "that one", so then the question is about the move."""
    pointed = meaning.reference and meaning.command.verb in MOVES and reply.conversation.playing and not manner.cut_in
    if pointed or (not meaning.sure and (meaning.question or meaning.command.verb not in MOVES)):
        _ask_first(reply, meaning)
    else:
        reply.interrupt(DidYouSay(meaning.command, manner.cut_in))
        prompt(reply)


def _overhear(reply: Reply) -> None:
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


def _obey(reply: Reply, said: Command, meaning: Meaning, manner: Manner) -> None:
    command = meaning.command
    disowned = command.verb is Verb.NO and isinstance(reply.state.top, DidYouSay)
    reply.trouble = Trouble(doubts=reply.trouble.doubts if disowned else 0)
    if command.verb is Verb.REPEAT:
        reply.tell(Repeated(reply.conversation.news))
        prompt(reply)
    elif command.verb is Verb.HUSH:  # an open question stays, and nobody is prompted
        reply.trouble = Trouble(silences=len(SILENCES))
    else:
        note_words(reply, said, manner)
        before = reply.conversation
        obey(reply, command)
        remember(reply, before, said, command)
        tell_what_waited(reply, before)
        tell_of_a_new_path(reply, before)
        if meaning.sure and meaning.remark:
            reply.tell(meaning.remark)
        conclude(reply)


def _miss(reply: Reply, manner: Manner) -> None:
    reply.trouble = replace(reply.trouble, misses=reply.trouble.misses + 1, silences=0)
    reply.tell(NotUnderstood(manner.spoken))
    if reply.trouble.misses >= MISSES_BEFORE_OFFER:
        offer_best_move(reply)
    prompt(reply)
