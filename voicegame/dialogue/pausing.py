"""Stopping for a while, and playing on."""

from voicegame.dialogue.facts.setup import Remark
from voicegame.dialogue.facts.understanding import Waiting
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.beginning import resume
from voicegame.dialogue.states import Paused, ResumeOffer
from voicegame.dialogue.turns.worth import recap_dice


def pause(reply: Reply, needed: bool = False) -> None:
    """`needed`: nobody said "pause", but somebody must go."""
    reply.interrupt(Paused(inferred=needed))
    reply.tell(Waiting() if needed else Remark.PAUSED)
    reply.asked = True


def fall_asleep(reply: Reply) -> None:
    """Nobody is there, and the microphone is closed."""
    reply.interrupt(Paused())


def play_on(reply: Reply) -> None:
    if isinstance(offer := reply.state.top, ResumeOffer):
        resume(reply, offer.saved)
        return
    reply.close(Paused)
    reply.tell(Remark.PLAYING_ON)
    if reply.conversation.match:
        recap_dice(reply)
