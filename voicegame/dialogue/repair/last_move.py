"""The move that a correction would take back, also after a restart, a house rule or a change of seats."""

from collections import Counter

from voicegame.commands.command import Command, Pick, Verb
from voicegame.dialogue.conversation import Conversation, LastMove
from voicegame.table.match import Table
from voicegame.table.ruling import with_choices_of


def move_to_mend(now: Conversation) -> LastMove | None:
    if now.last_move or not (now.match and now.match.moves):
        return now.last_move
    table, then = now.match.table, now.match.moves[-1]
    before = with_choices_of(table.game, then)
    if before.game.player != then.game.player:  # whoever made it has left
        return None
    if now.moved and now.moved.before == then:
        return LastMove(before, now.moved.said, now.moved.made, now.moved.offered)
    made = _as_the_table_shows(before, table)
    return LastMove(before, made, made, ()) if made else None


def _as_the_table_shows(before: Table, after: Table) -> Command | None:
    """A save has the tables, and no word of what was said."""
    was, game = before.game, after.game
    if placed := game.tokens_of(was.player)[len(was.tokens_of(was.player)) :]:
        return Command(Verb.SCORE, (Pick(placed[0].hero),))
    if len(game.teams_of(was.player)) > len(was.teams_of(was.player)):
        return Command(Verb.SCORE_TEAM)
    if after.cup or not (was.rolls and (game.player, game.rolls) == (was.player, was.rolls + 1)):
        return None
    kept = Counter(was.dice[at] for at in after.set_aside)
    return Command(Verb.KEEP, tuple(Pick(*each) for each in kept.items())) if kept else Command(Verb.ROLL_ALL)
