"""The one way in which the HouseRules change, aloud or on the parents' page."""

from dataclasses import replace

from voicegame.commands.command import SWITCHES, Command
from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.house import LastRound, RuleSet
from voicegame.dialogue.facts.real_dice import OwnDice
from voicegame.dialogue.house.counting import finish_count
from voicegame.dialogue.house.wishing import grant, settle, undoable
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import ChildCounts, HowManyOf
from voicegame.family.wishes import Wish, Wished
from voicegame.rules.house_rules import RULES, Holds
from voicegame.table.ruling import is_open, takes_rule, with_rule


def switch_as_asked(reply: Reply, command: Command) -> None:
    rule, on = SWITCHES[command.verb]
    with undoable(reply):
        _remember(reply, rule, on)
        if match := reply.conversation.shown_match:
            reply.show(replace(match, table=with_rule(match.table, rule, on)))
    announce(reply, rule, on)


def set_rule(reply: Reply, rule: str, on: bool) -> None:
    """Without a word, and for good."""
    settle(reply, _remember(reply, rule, on), lambda table: with_rule(table, rule, on))


def announce(reply: Reply, rule: str, on: bool) -> None:
    now = reply.conversation
    if isinstance(asked := now.state.awaited, ChildCounts) and not now.rules.counting_together:
        finish_count(reply, asked)
    if now.match and not now.match.real_dice:
        reply.close(HowManyOf)
    match = now.shown_match
    reply.tell(RuleSet(rule, on, later=match is not None and not takes_rule(match.table, rule, on)))
    if now.match and RULES[rule].holds is Holds.AT_ONCE:
        tell_last_round(reply)
    teach_real_dice(reply)


def tell_last_round(reply: Reply) -> None:
    if reply.game.last_round and is_open(reply.table):
        reply.tell(LastRound((reply.game.player, *reply.game.later_this_round)))


def teach_real_dice(reply: Reply) -> None:
    """These are told also in a game that the command line has seated."""
    if reply.conversation.match and reply.match.real_dice and Subject.REAL_DICE not in reply.settings.lessons:
        reply.settings = replace(reply.settings, lessons=reply.settings.lessons | {Subject.REAL_DICE.value})
        reply.tell(OwnDice.MATCH_THE_BOX, OwnDice.HOW_TO)


def _remember(reply: Reply, rule: str, on: bool) -> list[Wish]:
    for_this_run = None if RULES[rule].in_scripts or not on else True
    grant(reply, wishes := [Wish(Wished.RULE, on, rule), Wish(Wished.RULE_FOR_THIS_RUN, for_this_run, rule)])
    return wishes
