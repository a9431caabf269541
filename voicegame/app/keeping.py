"""Hands what a reply has changed to the family's home."""

from dataclasses import replace

from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.reply import Reply
from voicegame.storage.home import Home


def keep(home: Home, reply: Reply) -> Conversation:
    """The reply's conversation, which now knows the games that can be gone back to."""
    now = reply.conversation
    for old, new in reply.renamed:
        home.rename_player(old, new)
    for game in reply.discarded:
        home.delete_old_game(game)
    if reply.reopened:
        home.reopen(reply.reopened)
    home.keep(now.settings, now.match, reply.begins)
    return replace(now, old_games=home.old_games(besides_the_save=now.shown_match is not None))
