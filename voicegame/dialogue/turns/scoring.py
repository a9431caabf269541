"""What is news about a score, and about a throw that breaks a tie."""

from dataclasses import replace
from itertools import pairwise, takewhile

from voicegame.dialogue.facts.evening import VillainsTurn
from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.scores import (
    Comeback,
    LastToken,
    RunningTotal,
    TeamTaken,
    TiebreakDecided,
    TiebreakThrow,
    TokenPlaced,
)
from voicegame.dialogue.players.stickers import award
from voicegame.dialogue.reply import Reply
from voicegame.family import album
from voicegame.rules.dice import DICE, WILD
from voicegame.rules.events import Scored, TeamScored, TiebreakRolled
from voicegame.rules.game import Game
from voicegame.rules.villain import steps_taken

WELL_BEHIND = 2  # spaces, at the end of one's own turn


def tell_scored(reply: Reply, scored: Scored) -> None:
    counted = _is_counted(reply, scored.player)
    teaches_counting = counted and scored.points > 0 and reply.learns(Subject.COUNTING)
    reply.tell(TokenPlaced(scored, counted, teaches_counting))
    _tell_total(reply, scored)
    if scored.reached == DICE:
        award(reply, album.YAHTZEES[scored.hero], [scored.player])
    if _goes_on(reply.game):
        if not reply.match.lineup.is_robot(scored.player):
            reply.teach(Subject.EACH_HERO_ONCE)
        if reply.game.tokens_left(scored.player) == 1:
            reply.tell(LastToken(scored.player))


def tell_team(reply: Reply, team: TeamScored) -> None:
    reply.tell(TeamTaken(team))
    _tell_total(reply, team)
    award(reply, album.TEAM, [team.player])


def tell_tiebreak(reply: Reply, before: Game, thrown: TiebreakRolled) -> None:
    reply.tell(TiebreakThrow(thrown))
    if reply.game.over:
        *_, next_most, most = sorted((0, *before.tiebreak_wilds, thrown.dice.count(WILD)))
        reply.tell(TiebreakDecided(most, next_most))


def _goes_on(game: Game) -> bool:
    """Or else all the totals are about to be told."""
    return not (game.over or game.tied)


def _tell_total(reply: Reply, gain: Scored | TeamScored) -> None:
    if not _goes_on(reply.game):
        return
    together = reply.game.rules.together
    counted = _is_counted(reply, gain.player) and not together
    reply.tell(RunningTotal(gain.player, gain.points, reply.game.total(gain.player), counted))
    if together:
        before = replace(reply.game, tokens=reply.game.tokens[:-1]) if isinstance(gain, Scored) else reply.game
        reply.tell(VillainsTurn(steps_taken(reply.game) - steps_taken(before)))
    elif _is_comeback(reply, gain):
        reply.tell(Comeback(gain.player))


def _is_comeback(reply: Reply, gain: Scored | TeamScored) -> bool:
    """A person is ahead again, who has been well behind. Only the ends of their own turns are compared."""
    game, player = reply.game, gain.player
    rivals = [rival for rival in game.turn_order if rival != player]
    if not rivals or game.latecomers or reply.match.lineup.is_robot(player):
        return False
    own = (table.game for table in reply.match.moves if table.game.player == player)
    turns = list({_turns_scored(then, player): then for then in own}.values())
    *earlier, lead = [
        after.total(player) - max(map(then.total, rivals)) for then, after in pairwise([*turns, game])
    ] or [0]
    since_last_ahead = takewhile(lambda then: then <= 0, reversed(earlier))
    return lead > 0 and min(since_last_ahead, default=0) <= -WELL_BEHIND


def _turns_scored(game: Game, player: int) -> int:
    return len(game.tokens_of(player)) + len(game.teams_of(player))


def _is_counted(reply: Reply, player: int) -> bool:
    return not (reply.brief or reply.match.lineup.is_robot(player))
