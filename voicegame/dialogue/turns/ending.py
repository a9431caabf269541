"""The result, and the records that it sets."""

from dataclasses import replace

from voicegame.dialogue.facts.scores import Finale, SoloBest
from voicegame.dialogue.reply import Reply
from voicegame.family.records import with_result, without_last_result
from voicegame.rules.events import GameOver


def end_game(reply: Reply, over: GameOver) -> None:
    record_result(reply)
    reply.tell(Finale(over))
    result = reply.settings.roster.results[-1]
    mine = result.standings[0]
    if result.solo and mine.best_before is not None and (mine.new_best or mine.total <= mine.best_before):
        reply.tell(SoloBest(mine.best_before, beaten=mine.new_best))


def record_result(reply: Reply) -> None:
    game = reply.game
    assert game.winner is not None
    totals = [game.total(player) for player in range(game.players)]
    roster = with_result(
        reply.settings.roster, reply.match.lineup, totals, game.winner, reply.table.yahtzees, game.starter
    )
    reply.settings = replace(reply.settings, roster=roster)


def take_back_result(reply: Reply) -> None:
    reply.settings = replace(reply.settings, roster=without_last_result(reply.settings.roster))
