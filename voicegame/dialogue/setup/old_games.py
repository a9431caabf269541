"""Going back to an unfinished game. The one on the table is kept in its place, so nothing needs asking."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.facts.players import PlayersRemark
from voicegame.dialogue.players.stickers import with_stickers_for_good
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.beginning import clear_table, resume
from voicegame.dialogue.states import ResumeOffer
from voicegame.table.old_game import OldGame


def go_back(reply: Reply, command: Command) -> None:
    now, stage = reply.conversation, reply.state.stage
    older = [game for game in now.old_games if game.id in now.older_games] if command.verb is Verb.OLDER_GAME else []
    games = older or now.old_games[max((command.number or 1) - 1, 0) :]
    if games:
        reopen(reply, games[0])
        reply.conversation = replace(reply.conversation, older_games=frozenset(game.id for game in games[1:]))
        if games[1:] and command.number is None:
            reply.tell(PlayersRemark.OLDER_GAMES_TOO)
    elif isinstance(stage, ResumeOffer) and not now.old_games:
        resume(reply, stage.saved)
    else:
        reply.tell(PlayersRemark.NO_OLDER_GAME if now.old_games else PlayersRemark.NO_OLD_GAME)


def reopen(reply: Reply, game: OldGame) -> None:
    clear_table(reply)
    reply.reopened = game
    resume(reply, with_stickers_for_good(game.match))
