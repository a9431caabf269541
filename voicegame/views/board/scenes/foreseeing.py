"""Who would sit where after an answer. The dialogue is asked, so that a picture can't differ from what then happens."""

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.respond import respond
from voicegame.dialogue.states import RobotOffer
from voicegame.family.lineup import Lineup


def lineup_after(now: Conversation, answer: Command) -> Lineup | None:
    then = respond(now, Told(answer)).conversation
    if isinstance(then.state.stage, RobotOffer):
        then = respond(then, Told(Command(Verb.NO))).conversation
    return then.match.lineup if then.match else None
