"""Laying a game out on the table: a new one, or a saved one."""

from dataclasses import replace

from voicegame.dialogue.facts.answers import Answer
from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.house import About, HeadStart, HouseRemark, PlayerNews, RuleSet
from voicegame.dialogue.facts.real_dice import OwnDice
from voicegame.dialogue.facts.setup import Remark, Seated
from voicegame.dialogue.house.goodnight import warn_of_bedtime
from voicegame.dialogue.house.switching import set_rule, teach_real_dice
from voicegame.dialogue.reply import Reply, Resumed
from voicegame.dialogue.states import Playing
from voicegame.dialogue.turns.worth import recap_dice
from voicegame.family.lineup import Lineup
from voicegame.family.seating import seated, with_everybody
from voicegame.rules.game import MAX_PLAYERS, Game
from voicegame.rules.house_rules import RULES, Holds
from voicegame.table.match import Match, Table
from voicegame.table.ruling import with_head_start


def begin_game(reply: Reply, lineup: Lineup) -> None:
    if (robot := reply.settings.next_robot) and lineup.people == MAX_PLAYERS:
        reply.tell(HouseRemark.NO_SEAT_FOR_ROBOT)
    elif robot is not None:
        lineup = replace(lineup, robot=robot, seats=lineup.seats[: lineup.people])
    starter = _next_starter(reply, lineup)
    same_table = reply.conversation.match is not None and reply.match.lineup == lineup and reply.game.over
    clear_table(reply)
    _lay_out(reply, lineup, starter)
    reply.conversation = replace(reply.conversation, explained=frozenset(), rules_said=())
    reply.begins = True
    game, lineup = reply.game, reply.match.lineup
    # Colours are handed out as "Red goes first".
    if not same_table and (not game.starter or any(lineup.names) or lineup.people == 1):
        reply.tell(Seated())
    if not (game.rules.together or reply.teach(Subject.GOAL) or any(lineup.names)):  # one thing at a time
        reply.teach(Subject.NAMES)
    _tell_house_rules(reply)
    teach_real_dice(reply)
    warn_of_bedtime(reply)


def _lay_out(reply: Reply, lineup: Lineup, starter: int) -> None:
    """An empty board, with the house rules that the family has chosen."""
    start, settings = reply.conversation.start, reply.settings
    lineup = seated(lineup, settings.roster)
    game = Game(
        players=lineup.players,
        pile=start.chance.shuffled(start.theme.team_tokens) if start.pile is None else start.pile,
        rules=reply.conversation.next_rules,
        player=starter,
        starter=starter,
    )
    table = Table(game, start.chance)
    for seat in range(lineup.people):
        table = with_head_start(table, seat, settings.roster.player(lineup.name(seat)).head_start)
    reply.match = Match(start.theme, lineup, table)
    reply.conversation = replace(reply.conversation, start=replace(start, lineup=start.lineup and lineup))
    roster = with_everybody(settings.roster, lineup)
    reply.settings = replace(settings, lineup=lineup, roster=roster, next_robot=None, next_starter=None)
    reply.enter(Playing())


def _next_starter(reply: Reply, lineup: Lineup) -> int:
    now = reply.conversation
    if (promised := now.settings.next_starter) is not None:
        return promised if promised < lineup.players else 0
    if not now.next_rules.starter_rotates:
        return 0
    if now.match:
        return (now.match.table.game.starter + now.match.table.game.over) % lineup.players
    names = [lineup.name(player) for player in range(lineup.players)]
    together = [result for result in now.settings.roster.results if [each.name for each in result.standings] == names]
    return (together[-1].starter + 1) % lineup.players if together and not now.start.lineup else 0


def _tell_house_rules(reply: Reply) -> None:
    game = reply.game
    reply.tell(*(RuleSet(name, True) for name, rule in RULES.items() if rule.recalled and game.rules[name]))
    reply.tell(*(HeadStart(player, spaces) for player, spaces in enumerate(game.head_starts) if spaces))
    if game.starter:
        reply.tell(PlayerNews(About.BEGINS, game.starter))


def clear_table(reply: Reply) -> None:
    """The dice go on from where they were, or every game would start alike."""
    now = reply.conversation
    if now.match:
        reply.conversation = replace(now, start=replace(now.start, chance=now.match.table.chance), match=None)


def bring_up_to_date(reply: Reply) -> None:
    """A game that has waited gets its players' present looks, and the family's habits."""
    match, rules = reply.conversation.shown_match, reply.conversation.next_rules
    assert match
    reply.settings = replace(reply.settings, roster=with_everybody(reply.settings.roster, match.lineup))
    reply.show(replace(match, lineup=seated(match.lineup, reply.settings.roster)))
    for name, rule in RULES.items():
        if rule.holds is Holds.IN_EVERY_GAME and match.table.game.rules[name] != rules[name]:
            set_rule(reply, name, rules[name])


def resume(reply: Reply, saved: Match) -> None:
    reply.enter(Playing())
    reply.conversation = replace(reply.conversation, match=saved, rules_said=())
    bring_up_to_date(reply)
    reply.settings = replace(reply.settings, lineup=reply.match.lineup)
    reply.tell(Remark.WELCOME_BACK, Answer.TOTALS)
    warn_of_bedtime(reply)
    reply.events.append(Resumed(saved.table.game.tokens))
    if reply.match.real_dice:
        reply.tell(OwnDice.IN_THIS_GAME)
    if reply.game.tied:
        reply.tell(Remark.BACK_IN_A_TIE)
    recap_dice(reply)
