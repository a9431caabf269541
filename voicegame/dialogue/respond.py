"""The dialogue's one step: from a conversation and an input to a reply, which holds the next conversation."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.commands.moment import Expect
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.facts.fact import Repeated
from voicegame.dialogue.house.counting import help_to_count
from voicegame.dialogue.house.together import tell_of_a_new_path
from voicegame.dialogue.inputs import Adjusted, Input, Launched, RobotsGo, Silence, Told
from voicegame.dialogue.learning.noticing import notice, notice_silence
from voicegame.dialogue.learning.practice import break_practice_silence, take_try
from voicegame.dialogue.prompts import SILENCES, SILENCES_WITH_REAL_DICE, conclude, prompt, prompt_in_other_words
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.questions import say_goodbye, welcome
from voicegame.dialogue.states import ChildCounts, DidYouSay, Resting, SayAfterMe
from voicegame.dialogue.turns.playing import move_robot
from voicegame.dialogue.understanding.attending import take
from voicegame.table.advice import best_choice

LONGEST_REST = 600.0


def respond(conversation: Conversation, happening: Input) -> Reply:
    reply = Reply(conversation)
    match happening:
        case Launched():
            welcome(reply)
            conclude(reply)
        case Told():
            practice = reply.state.top
            if not (isinstance(practice, SayAfterMe) and take_try(reply, practice, happening)):
                take(reply, happening)
                notice(reply, conversation, happening)
        case Silence():
            notice_silence(reply)
            _break_silence(reply)
        case RobotsGo():
            move_robot(reply)
            conclude(reply)
        case Adjusted(change):
            change(reply)
            tell_of_a_new_path(reply, conversation)
            if reply.statements:
                conclude(reply)
    return reply


def seconds_until_prompt(conversation: Conversation) -> float | None:
    """None when the players are prompted no more."""
    silences, match = conversation.trouble.silences, conversation.match
    if conversation.paused or silences >= len(SILENCES):
        return None
    if isinstance(conversation.state.top, Resting):
        return LONGEST_REST
    return (SILENCES_WITH_REAL_DICE if match and match.real_dice and conversation.playing else SILENCES)[silences]


def likeliest_input(conversation: Conversation) -> Input | None:
    """Its narration is worth preparing while the player thinks."""
    if conversation.paused or conversation.expect in (Expect.NUMBER, Expect.DICE):
        return None
    if conversation.expect is Expect.CHOICE and conversation.match:
        return Told(best_choice(conversation.match.table).command)
    return Told(Command(Verb.YES if conversation.expect is Expect.YES_NO else Verb.ROLL))


def _break_silence(reply: Reply) -> None:
    reply.trouble = replace(reply.trouble, silences=reply.trouble.silences + 1)
    if isinstance(doubt := reply.state.top, DidYouSay):  # nobody owns up to it, so it was not for the game
        reply.close(DidYouSay)
        if doubt.cut_in:
            reply.tell(Repeated(reply.conversation.news))
        prompt(reply)
    elif isinstance(count := reply.state.top, ChildCounts):
        help_to_count(reply, count)
        conclude(reply)
    elif isinstance(reply.state.top, SayAfterMe):
        break_practice_silence(reply)
    elif isinstance(reply.state.top, Resting):
        say_goodbye(reply)
    else:
        prompt_in_other_words(reply)
