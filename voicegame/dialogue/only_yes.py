"""A child who says only "yes" is asked yes-or-no questions at once, so that one "yes" makes one move."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.commands.manner import Manner
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.reply import Reply

ENOUGH = 4  # two moves, at two each


def note_words(reply: Reply, said: Command, manner: Manner) -> None:
    """Before they are obeyed, while it is still the speaker's turn."""
    now = reply.conversation
    if not (now.match and now.playing) or (manner.spoken and said.verb is Verb.NO):
        return
    player = now.match.table.game.player
    if manner.spoken and said.verb is Verb.YES:
        yeses = now.yeses if says_only_yes(now) else (*now.yeses, player)
    else:
        yeses = tuple(each for each in now.yeses if each != player)
    reply.conversation = replace(now, yeses=yeses)


def says_only_yes(now: Conversation) -> bool:
    """Of whoever is to play."""
    return now.match is not None and now.yeses.count(now.match.table.game.player) >= ENOUGH
