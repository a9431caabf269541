"""The one offer to play together against the villain, and news of the villain's path."""

from dataclasses import replace

from voicegame.commands.command import switch
from voicegame.commands.topics import Feeling
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.facts.evening import WhereTheVillainIs
from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import MoveOffer
from voicegame.rules.game import Game
from voicegame.rules.villain import path

CLOSE = 1  # spaces
_UPSET = (Feeling.SAD, Feeling.LOSING, Feeling.UNFAIR, Feeling.ANGRY)


def offer_if_upset(reply: Reply, feeling: Feeling) -> None:
    if feeling in _UPSET and reply.conversation.match and reply.game.over:
        _offer(reply)


def offer_if_close(reply: Reply, last: Game) -> None:
    """Before the first roll of the game after it."""
    totals = sorted(map(last.total, last.turn_order))
    if last.over and len(totals) > 1 and totals[-1] - totals[-2] <= CLOSE and not reply.conversation.robots_turn:
        _offer(reply)


def tell_of_a_new_path(reply: Reply, before: Conversation) -> None:
    """Its length goes by the number of players and of their tokens."""
    if before.match and reply.conversation.match and not (reply.begins or reply.reopened or reply.game.over):
        was, game = before.match.table.game, reply.game
        if was.rules.together and game.rules.together and path(was) != path(game):
            reply.tell(WhereTheVillainIs())


def _offer(reply: Reply) -> None:
    now, lessons = reply.conversation, reply.settings.lessons
    if not (now.start.lineup or now.next_rules.together or Subject.TOGETHER in lessons):
        reply.settings = replace(reply.settings, lessons=lessons | {Subject.TOGETHER.value})
        reply.interrupt(MoveOffer(switch("together", True)))
