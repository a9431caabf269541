"""The result, and the records that it sets."""

from dataclasses import replace

from voicegame.dialogue.facts.scores import Result, SoloBest
from voicegame.dialogue.reply import Reply
from voicegame.rules.events import GameOver


def end_game(reply: Reply, over: GameOver) -> None:
    reply.conversation = replace(reply.conversation, bests_before_end=reply.settings.best_solo)
    reply.tell(Result(over))
    if reply.game.players == 1:
        _record_best(reply, reply.match.lineup.name(0), over.totals[0])


def _record_best(reply: Reply, name: str, total: int) -> None:
    bests = dict(reply.settings.best_solo)
    best = bests.get(name)
    if best is not None:
        reply.tell(SoloBest(best, beaten=total > best))
    if best is None or total > best:
        reply.settings = replace(reply.settings, best_solo=tuple({**bests, name: total}.items()))
