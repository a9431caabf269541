"""What yes and no do, in every state."""

from voicegame.commands.command import Command
from voicegame.dialogue import pausing
from voicegame.dialogue.facts.fact import Repeated
from voicegame.dialogue.facts.refusals import TakenBack
from voicegame.dialogue.facts.setup import Remark
from voicegame.dialogue.house import again, counting
from voicegame.dialogue.learning.changes import forget_voice
from voicegame.dialogue.learning.practice import begin_practice, end_practice
from voicegame.dialogue.players import editing, gathering, naming
from voicegame.dialogue.prompts import offer_best_move
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup import beginning, questions
from voicegame.dialogue.states import (
    Aside,
    ChildCounts,
    DeletePlayerCheck,
    DidYouSay,
    FairPlayOffer,
    ForgetVoiceCheck,
    HowManyPlayers,
    IsThatEverybody,
    IsYourName,
    MoveOffer,
    NewGameCheck,
    OtherPlayersCheck,
    PlayAgain,
    PracticeOffer,
    QuitCheck,
    RepairOffer,
    Resting,
    ResumeOffer,
    RobotOffer,
    SamePlayers,
    SayAfterMe,
    Stage,
    WhatName,
    WhoIsMeant,
)
from voicegame.dialogue.turns.undoing import take_back_move


def take_answer(reply: Reply, asked: Stage | Aside, yes: bool) -> Command | None:
    """Gives the command that the question was about, if that is now to be obeyed."""
    match asked, yes:
        case ResumeOffer(saved), True:
            beginning.resume(reply, saved)
        case ResumeOffer(), False:
            questions.start_over(reply)
        case SamePlayers(), _:
            questions.same_players(reply, yes)
        case IsThatEverybody(names), True:
            gathering.start_with(reply, names)
        case IsThatEverybody(names), False:
            reply.enter(HowManyPlayers(names))
        case IsYourName(command), True:
            return command
        case IsYourName(tries=tries), False:
            naming.ask_for_name(reply, tries)
        case OtherPlayersCheck(command), True:
            beginning.clear_table(reply)
            return command
        case DeletePlayerCheck(name), True:
            editing.delete_as_asked(reply, name)
        case ForgetVoiceCheck(name), True:
            forget_voice(reply, name)
        case PracticeOffer(name), True:
            begin_practice(reply, name)
        case SayAfterMe(), _:
            end_practice(reply)
        case WhatName(tries), True:
            naming.ask_for_name(reply, tries)
        case RobotOffer(), _:
            questions.with_robot(reply, yes)
        case PlayAgain(), True:
            again.play_again(reply)
        case PlayAgain(), False if reply.conversation.watched:
            again.rest(reply)
        case Resting(), True:
            again.play_again(reply)
        case FairPlayOffer() as offer, _:
            again.play_fair(reply, offer, yes)
        case ChildCounts() as count, _:
            counting.finish_count(reply, count)
        case (PlayAgain(), False) | (QuitCheck(), True):
            questions.say_goodbye(reply)
        case NewGameCheck(), True:
            questions.start_over(reply)
        case MoveOffer(command) | DidYouSay(command), True:
            return command
        case RepairOffer(command), True:
            take_back_move(reply)
            reply.tell(TakenBack())
            return command
        case DidYouSay(cut_in=True), False:
            reply.tell(Repeated(reply.conversation.news))
        case _, False if reply.state.paused:
            pausing.pause(reply, needed=reply.state.on_hold)
        case (_, False) | (WhoIsMeant(), _):
            reply.tell(Remark.OKAY)
        case _:  # people say "yeah" all the time
            offer_best_move(reply)
    return None
