"""Taking back a move, a house rule or a change of seats."""

from dataclasses import replace

from voicegame.dialogue.facts.house import RuleSet
from voicegame.dialogue.facts.real_dice import OwnDice
from voicegame.dialogue.facts.refusals import Snag, TakenBack
from voicegame.dialogue.house.wishing import grant
from voicegame.dialogue.players.seats import reseat
from voicegame.dialogue.players.stickers import follow_the_table
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import PlayAgain, Playing
from voicegame.dialogue.turns.ending import record_result, take_back_result
from voicegame.dialogue.turns.worth import recap_dice
from voicegame.family.lineup import Lineup
from voicegame.rules.events import Undone
from voicegame.rules.house_rules import RULES
from voicegame.table.match import Table
from voicegame.table.ruling import with_choices_of


def undo(reply: Reply) -> None:
    now = reply.conversation
    last = now.shown_match.history[-1] if now.shown_match and now.shown_match.history else None
    since_the_call = last and not last.moved and last.table.cup and last.table.cup.called
    if now.match and (cup := reply.table.cup) and cup.called and not since_the_call:
        reply.table = replace(reply.table, cup=replace(cup, called=()))
        reply.enter(Playing())
        reply.tell(OwnDice.START_AGAIN)
        return
    if now.match and last:
        reply.match = replace(reply.match, history=reply.match.history[:-1])
        put_on_the_table(reply, last.table)
        grant(reply, last.wishes)
    elif (offered := now.shown_match) and last and _changed_only_rules(last.table, offered.table) and not last.moved:
        reply.show(replace(offered, table=last.table, history=offered.history[:-1]))
        grant(reply, last.wishes)
    elif now.rules_said:
        reply.conversation = replace(now, rules_said=now.rules_said[:-1])
        grant(reply, now.rules_said[-1])
    else:
        reply.tell(Snag.NOTHING_TO_UNDO)
        return
    reply.events.append(Undone())
    reply.tell(TakenBack())
    rules = reply.conversation.rules
    if not (last and last.moved):
        reply.tell(*(RuleSet(rule, rules[rule]) for rule in RULES if rules[rule] != now.rules[rule]))
    if now.match:
        recap_dice(reply)


def take_back_move(reply: Reply) -> None:
    """The last of `match.moves`, so that another can be made in its place. Rules and seats stay as they are now."""
    history = reply.match.history
    at = max(at for at, point in enumerate(history) if point.moved)
    before = history[at].table
    since = (replace(point, table=with_choices_of(point.table.game, before)) for point in history[at + 1 :])
    reply.match = replace(reply.match, history=(*history[:at], *since))
    put_on_the_table(reply, with_choices_of(reply.game, before))
    reply.events.append(Undone())


def put_on_the_table(reply: Reply, table: Table) -> None:
    """The robot's seat, the records and the stage follow it."""
    was_over, lineup = reply.game.over, reply.match.lineup
    if was_over and table != reply.table:
        take_back_result(reply)
    before, changed, reply.table = reply.table, table != reply.table, table
    follow_the_table(reply, before)
    if table.game.players != lineup.players:
        people = lineup.people - len(before.game.latecomers) + len(table.game.latecomers)
        robot = table.game.players > people
        seats = lineup.seats[:people] + lineup.seats[lineup.people :] * robot
        names = lineup.with_name(people, "").names if people < lineup.people else lineup.names
        reseat(reply, Lineup(people, robot, names, seats))
    if table.game.over and changed:
        record_result(reply)
    if not (was_over and table.game.over):
        reply.enter(PlayAgain() if table.game.over else Playing())


def _changed_only_rules(before: Table, after: Table) -> bool:
    """And no seat."""
    return (before.game.players, before.game.left) == (after.game.players, after.game.left)
