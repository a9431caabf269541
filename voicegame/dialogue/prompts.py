"""The one short question that ends each answer."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.commands.command import MOVES, Command, Verb
from voicegame.commands.moment import Expect
from voicegame.dialogue.advising import amount_of_help, choices_on_offer, standing_advice, standing_hint
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.facts.fact import Repeated
from voicegame.dialogue.facts.questions import Choose, Nudge, Question, TakeYourTime, YourChoice, YourRoll
from voicegame.dialogue.facts.real_dice import Called, TellMe
from voicegame.dialogue.facts.setup import Remark
from voicegame.dialogue.facts.understanding import Comment
from voicegame.dialogue.house.counting import finish_count
from voicegame.dialogue.learning.offering import offer_practice
from voicegame.dialogue.only_yes import says_only_yes
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import ChildCounts, DidYouSay, HowManyPlayers, MoveOffer, Paused, WhichToScore
from voicegame.family.player import Help
from voicegame.table.advice import ROLL, best_choice
from voicegame.table.intent import is_allowed

SILENCES = (8.0, 20.0)  # seconds before each prompt; after these the game waits quietly
SILENCES_WITH_REAL_DICE = (25.0, 45.0)  # hands take time


def conclude(reply: Reply) -> None:
    """Keep the news for "repeat", and end with a question."""
    if news := tuple(told for told in reply.statements if not isinstance(told.fact, Repeated)):
        reply.conversation = replace(reply.conversation, news=news)
    if reply.asked:
        return
    if reply.state.top == Paused():  # the game would be deaf to whatever else it invited
        reply.tell(Remark.PAUSED)
        return
    if reply.events or reply.begins:
        offer_practice(reply)
    if (reply.events or reply.begins) and not reply.state.asides and says_only_yes(reply.conversation):
        _ask_yes_or_no_at_once(reply)
    prompt(reply)


def _ask_yes_or_no_at_once(reply: Reply) -> None:
    _offer(reply, [])
    offer_best_move(reply)
    if reply.state.asides and not reply.game.rolls and reply.game.players > 1:
        reply.tell(Comment.NEXT_TURN)


def prompt(reply: Reply) -> None:
    now, awaited = reply.conversation, reply.state.awaited
    if question := open_question(now):
        _offer(reply, [awaited.command] if isinstance(awaited, MoveOffer | DidYouSay) else [])
        reply.tell(question)
    elif now.robots_turn or not now.playing:
        _offer(reply, [])
    elif now.expect is Expect.DICE:
        _offer(reply, [])
        said_back = any(isinstance(told.fact, Called) for told in reply.statements)
        reply.tell(TellMe(now.trouble.misses + now.trouble.silences > 0, said_back))
    elif isinstance(awaited, WhichToScore):
        ask_to_choose(reply, awaited.choices)
    elif hint := standing_hint(now):
        ask_to_choose(reply, [hint.command])
    elif _chooses_alone(now):
        _offer(reply, [])
        reply.tell(YourChoice())
    elif now.expect is Expect.CHOICE:
        ask_to_choose(reply, [choice.command for choice in choices_on_offer(now)])
    else:
        _offer(reply, [ROLL])
        reply.tell(YourRoll())


def prompt_in_other_words(reply: Reply) -> None:
    now = reply.conversation
    if open_question(now) or now.expect is Expect.DICE:
        prompt(reply)
        reply.tell(TakeYourTime(now.expect if isinstance(now.state.awaited, HowManyPlayers) else Expect.YES_NO))
        return
    best = None if _chooses_alone(now) and not standing_advice(now) else _best_move(reply)
    _offer(reply, [best] if best else [])
    reply.tell(Nudge(best, now.trouble.silences))


def open_question(now: Conversation) -> Question | None:
    return Question(now.state.awaited) if now.expect in (Expect.YES_NO, Expect.NUMBER) else None


def ask_to_choose(reply: Reply, best_first: Sequence[Command]) -> None:
    """Small children pick the last thing that they heard, so the best comes last."""
    _offer(reply, best_first[::-1])
    reply.tell(Choose(reply.conversation.offered))
    reply.asked = True


def offer_best_move(reply: Reply) -> None:
    """Turn whatever is awaited into a question that "yes" answers."""
    expect = reply.conversation.expect
    if isinstance(asked := reply.state.awaited, ChildCounts):
        finish_count(reply, asked)
    elif isinstance(asked, HowManyPlayers):
        reply.interrupt(MoveOffer(Command(Verb.NUMBER, number=1)))
    elif expect in (Expect.ROLL, Expect.CHOICE) and reply.conversation.playing and not reply.conversation.robots_turn:
        reply.interrupt(MoveOffer(_best_move(reply)))


def advise(reply: Reply) -> None:
    """Which of the choices to take."""
    if reply.conversation.expect is Expect.CHOICE and not reply.conversation.robots_turn:
        reply.tell(Comment.MY_PICK)
        ask_to_choose(reply, [_best_move(reply)])


def say_what_to_say(reply: Reply) -> None:
    """Only a choice needs narrowing down: every other prompt gives the one thing to say."""
    if reply.conversation.expect is Expect.CHOICE and not reply.conversation.robots_turn:
        ask_to_choose(reply, [_best_move(reply)])


def _best_move(reply: Reply) -> Command:
    if isinstance(which := reply.state.awaited, WhichToScore):
        return which.choices[0]
    offered = reply.conversation.offered
    if offered and offered[-1].verb in MOVES and not reply.state.asides and is_allowed(reply.table, offered[-1]):
        return offered[-1]  # advice never goes back on the choice that was just put
    return (standing_advice(reply.conversation) or best_choice(reply.table)).command if reply.game.rolls else ROLL


def _chooses_alone(now: Conversation) -> bool:
    return now.expect is Expect.CHOICE and amount_of_help(now) is Help.LESS


def _offer(reply: Reply, commands: Sequence[Command]) -> None:
    reply.conversation = replace(reply.conversation, offered=tuple(commands))
