"""Laying a game out on the table: a new one, or a saved one."""

from dataclasses import replace

from voicegame.dialogue.facts.answers import Answer
from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.setup import Remark, Seated
from voicegame.dialogue.reply import Reply, Resumed
from voicegame.dialogue.states import Playing
from voicegame.dialogue.turns.worth import recap_dice
from voicegame.family.lineup import Lineup
from voicegame.family.seating import seated, with_everybody
from voicegame.rules.game import Game
from voicegame.table.match import Match, Table


def begin_game(reply: Reply, lineup: Lineup) -> None:
    clear_table(reply)
    lineup = seated(lineup, reply.settings.roster)
    start = reply.conversation.start
    pile = start.chance.shuffled(start.theme.team_tokens) if start.pile is None else start.pile
    game = Game(lineup.players, pile, start.equal_turns or reply.settings.equal_turns)
    reply.match = Match(start.theme, lineup, Table(game, start.chance))
    reply.conversation = replace(reply.conversation, explained=frozenset())
    reply.settings = replace(reply.settings, lineup=lineup, roster=with_everybody(reply.settings.roster, lineup))
    reply.enter(Playing())
    reply.begins = True
    reply.tell(Seated())
    if not any(lineup.names):
        reply.teach(Subject.NAMES)
    reply.teach(Subject.GOAL)
    if lineup.robot:
        reply.teach(Subject.ROBOT)


def clear_table(reply: Reply) -> None:
    """The dice go on from where they were, or every game would start alike."""
    now = reply.conversation
    if now.match:
        reply.conversation = replace(now, start=replace(now.start, chance=now.match.table.chance), match=None)


def resume(reply: Reply, saved: Match) -> None:
    reply.match = saved
    reply.enter(Playing())
    reply.events.append(Resumed(saved.table.game.tokens))
    reply.tell(Remark.WELCOME_BACK, Answer.TOTALS)
    if reply.game.tied:
        reply.tell(Remark.BACK_IN_A_TIE)
    recap_dice(reply)
