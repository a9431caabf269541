"""Laying a game out on the table: a new one, or a saved one."""

from dataclasses import replace

from voicegame.dialogue.facts.answers import Answer
from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.house import About, HeadStart, HouseRule, PlayerNews
from voicegame.dialogue.facts.real_dice import OwnDice
from voicegame.dialogue.facts.setup import Remark, Seated
from voicegame.dialogue.reply import Reply, Resumed
from voicegame.dialogue.states import Playing
from voicegame.dialogue.turns.worth import recap_dice
from voicegame.family.lineup import Lineup
from voicegame.family.seating import seated, with_everybody
from voicegame.rules.game import MAX_PLAYERS, Game
from voicegame.table.match import Cup, Match, Table


def begin_game(reply: Reply, lineup: Lineup) -> None:
    starter = _next_starter(reply, lineup)
    clear_table(reply)
    lay_out(reply, lineup, starter)
    reply.conversation = replace(reply.conversation, explained=frozenset())
    reply.begins = True
    game, lineup = reply.game, reply.match.lineup
    if not game.starter or any(lineup.names) or lineup.people == 1:  # colours are handed out as "Red goes first"
        reply.tell(Seated())
    if not any(lineup.names):
        reply.teach(Subject.NAMES)
    reply.teach(Subject.GOAL)
    if lineup.robot:
        reply.teach(Subject.ROBOT)
    _tell_house_rules(reply)
    teach_real_dice(reply)


def lay_out(reply: Reply, lineup: Lineup, starter: int | None = None) -> None:
    """An empty board, with the house rules that the family has chosen."""
    start, settings = reply.conversation.start, reply.settings
    if start.robot is not None and start.robot != lineup.robot and lineup.people < MAX_PLAYERS:
        lineup = replace(lineup, robot=start.robot, seats=())
    lineup = seated(lineup, settings.roster)
    head_starts = tuple(map(lineup.head_start, range(lineup.players)))
    starter = reply.game.starter if starter is None else starter
    starter = starter if starter < lineup.players else 0
    game = Game(
        players=lineup.players,
        pile=start.chance.shuffled(start.theme.team_tokens) if start.pile is None else start.pile,
        equal_turns=start.equal_turns or settings.equal_turns,
        player=starter,
        starter=starter,
        head_starts=head_starts if any(head_starts) else (),
        short=settings.short_game,
    )
    real_dice = (settings.real_dice and not start.lineup) if start.real_dice is None else start.real_dice
    reply.match = Match(start.theme, lineup, Table(game, start.chance, cup=Cup() if real_dice else None))
    reply.conversation = replace(reply.conversation, start=replace(start, robot=None, starter=None))
    reply.settings = replace(settings, lineup=lineup, roster=with_everybody(settings.roster, lineup))
    reply.enter(Playing())


def teach_real_dice(reply: Reply) -> None:
    """These are told also in a game that the command line has seated."""
    if reply.match.real_dice and Subject.REAL_DICE not in reply.settings.lessons:
        reply.settings = replace(reply.settings, lessons=reply.settings.lessons | {Subject.REAL_DICE.value})
        reply.tell(OwnDice.MATCH_THE_BOX, OwnDice.HOW_TO)


def _next_starter(reply: Reply, lineup: Lineup) -> int:
    now = reply.conversation
    if now.start.starter is not None:
        return now.start.starter
    if not now.settings.starter_rotates:
        return 0
    if now.match:
        return (now.match.table.game.starter + now.match.table.game.over) % lineup.players
    names = [lineup.name(player) for player in range(lineup.players)]
    together = [result for result in now.settings.roster.results if [each.name for each in result.standings] == names]
    return (together[-1].starter + 1) % lineup.players if together and not now.start.lineup else 0


def _tell_house_rules(reply: Reply) -> None:
    game = reply.game
    if game.short:
        reply.tell(HouseRule.SHORT_GAME)
    reply.tell(*(HeadStart(player, spaces) for player, spaces in enumerate(game.head_starts) if spaces))
    if game.starter:
        reply.tell(PlayerNews(About.BEGINS, game.starter))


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
