"""Offering "Say it after me!", once, to a player who is often missed."""

from dataclasses import replace

from voicegame.dialogue.players.seats import remember
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import PracticeOffer

_STRUGGLING = 6
_LESSON = "say-it-after-me"


def offer_practice(reply: Reply) -> None:
    """As their turn begins, so that no choice is forgotten over it."""
    now, player = reply.conversation, reply.conversation.speaker
    turn_begins = now.playing and not (now.robots_turn or reply.game.rolls or now.state.asides)
    if turn_begins and player and player.learned.struggle >= _STRUGGLING and _LESSON not in player.lessons:
        remember(reply, replace(player, lessons=player.lessons | {_LESSON}))
        reply.interrupt(PracticeOffer(player.name))
