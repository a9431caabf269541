"""What is news about a score."""

from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.scores import LastToken, RunningTotal, TeamTaken, TokenPlaced
from voicegame.dialogue.reply import Reply
from voicegame.rules.events import Scored, TeamScored


def tell_scored(reply: Reply, scored: Scored) -> None:
    counted = _is_counted(reply, scored.player)
    reply.tell(TokenPlaced(scored, counted, counted and scored.points > 0 and reply.learns(Subject.COUNTING)))
    _tell_total(reply, scored)
    if not reply.match.lineup.is_robot(scored.player):
        reply.teach(Subject.EACH_HERO_ONCE)
    if reply.game.tokens_left(scored.player) == 1 and not (reply.game.over or reply.game.tied):
        reply.tell(LastToken(scored.player))


def tell_team(reply: Reply, team: TeamScored) -> None:
    reply.tell(TeamTaken(team))
    _tell_total(reply, team)


def _tell_total(reply: Reply, gain: Scored | TeamScored) -> None:
    if not reply.game.over:  # or the totals are about to be told
        reply.tell(RunningTotal(gain.player, gain.points, _is_counted(reply, gain.player)))


def _is_counted(reply: Reply, player: int) -> bool:
    return not (reply.brief or reply.match.lineup.is_robot(player))
