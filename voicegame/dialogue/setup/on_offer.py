"""What can be asked of the unfinished game while it is only on offer."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from voicegame.dialogue.facts.setup import Remark
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import Playing, ResumeOffer


@contextmanager
def as_if_in_play(reply: Reply, offer: ResumeOffer) -> Iterator[None]:
    """For a question or a house rule, and never a move. The offer stands afterwards."""
    reply.conversation = replace(reply.conversation, match=offer.saved, state=replace(reply.state, stage=Playing()))
    yield
    state = replace(reply.state, stage=ResumeOffer(reply.match))
    reply.conversation = replace(reply.conversation, match=None, state=state)


def say_not_yet(reply: Reply) -> None:
    reply.tell(Remark.ANSWER_FIRST if isinstance(reply.state.stage, ResumeOffer) else Remark.NOT_STARTED)
