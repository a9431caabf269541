"""The result, and the records that it sets."""

from dataclasses import replace

from voicegame.dialogue.facts.scores import Finale, SoloBest
from voicegame.dialogue.house.goodnight import count_game, say_goodnight_if_due
from voicegame.dialogue.players.stickers import award
from voicegame.dialogue.reply import Reply
from voicegame.family import album
from voicegame.family.records import with_result, without_last_result
from voicegame.rules.events import GameOver


def end_game(reply: Reply, over: GameOver) -> None:
    record_result(reply)
    reply.tell(Finale(over))
    result, playing = reply.settings.roster.results[-1], reply.game.turn_order
    mine = result.standings[0]
    alone = result.solo and over.won is None
    if alone and mine.best_before is not None and (mine.new_best or mine.total <= mine.best_before):
        reply.tell(SoloBest(mine.best_before, beaten=mine.new_best))
    award(reply, album.GAME, playing)
    award(reply, album.TOGETHER, playing if over.won else ())
    award(reply, album.BEST, (player for player in playing if result.standings[player].new_best))
    say_goodnight_if_due(reply)


def record_result(reply: Reply) -> None:
    game, lineup = reply.game, reply.match.lineup
    roster = with_result(
        reply.settings.roster, lineup, game.totals, game.winner, reply.table.yahtzees, game.starter, game.won
    )
    reply.settings = replace(reply.settings, roster=roster)
    count_game(reply, 1)


def take_back_result(reply: Reply) -> None:
    reply.settings = replace(reply.settings, roster=without_last_result(reply.settings.roster))
    count_game(reply, -1)
