"""Making a move, a person's or the robot's, and passing on what came of it."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.facts.real_dice import PutToken, TakeTeamToken
from voicegame.dialogue.facts.rolls import RobotHas, RobotKeeps, RobotThrew
from voicegame.dialogue.facts.scores import Tie
from voicegame.dialogue.house.counting import leave_the_count
from voicegame.dialogue.house.goodnight import warn_of_bedtime
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import PlayAgain, Playing
from voicegame.dialogue.turns.ending import end_game
from voicegame.dialogue.turns.rolling import tell_persons_roll, tell_yahtzee
from voicegame.dialogue.turns.scoring import tell_scored, tell_team, tell_tiebreak
from voicegame.family.personal import hears_every_die
from voicegame.rules.dice import WILD
from voicegame.rules.events import Event, GameOver, Rolled, Scored, TeamScored, TiebreakRolled, Tied
from voicegame.rules.moves import Move, Throw
from voicegame.rules.scoring import TEAM, Target
from voicegame.strategy.robot import clever_move, gentle_move
from voicegame.table.intent import Intent
from voicegame.table.match import Table, UndoPoint
from voicegame.table.moving import after_move


def make_move(reply: Reply, wish: Intent, hurry: bool = False) -> None:
    """Raises Forbidden, having changed nothing."""
    table, events = after_move(reply.table, wish)
    carry_on(reply, table, events, wish.aims, hurry)


def carry_on(
    reply: Reply,
    table: Table,
    events: Sequence[Event],
    aims: tuple[Target, ...] = (),
    hurry: bool = False,
) -> None:
    """The robot's moves are undone with the person's move before them."""
    before, robot = reply.table, reply.conversation.robots_turn
    history = reply.match.history if robot else (*reply.match.history, UndoPoint(before))
    reply.match = replace(reply.match, table=table, history=history)
    reply.enter(PlayAgain() if table.game.over else Playing())
    reply.events += events
    for event in events:
        match event:
            case Rolled() if robot and not hurry:
                _tell_robots_roll(reply, before, event)
            case Rolled() if robot and hears_every_die(reply.settings, table.game.rules):
                reply.tell(RobotThrew(event))
            case Rolled() if not robot:
                tell_persons_roll(reply, replace(before.game, dice=event.dice, rolls=event.roll), event, aims)
            case Scored() if reply.match.real_dice:
                reply.tell(PutToken(event))
                tell_scored(reply, replace(event, reached=event.points))  # the slide has just been told
            case Scored():
                tell_scored(reply, event)
            case TeamScored():
                reply.tell(*[TakeTeamToken(event)] * reply.match.real_dice)
                tell_team(reply, event)
            case Tied():
                reply.tell(Tie(event.players, again=bool(before.game.tied)))
            case TiebreakRolled():
                tell_tiebreak(reply, before.game, event)
            case GameOver():
                end_game(reply, event)
    if not (table.game.over or table.game.rolls):
        warn_of_bedtime(reply)
    if any(isinstance(event, Scored) for event in events):
        leave_the_count(reply)


def move_robot(reply: Reply, hurry: bool = False) -> None:
    make_move(reply, Intent(_robots_move(reply)), hurry)


def finish_robots_turn(reply: Reply) -> None:
    while reply.conversation.robots_turn:
        move_robot(reply, hurry=True)


def _robots_move(reply: Reply) -> Move:
    return (clever_move if reply.settings.clever_robot else gentle_move)(reply.game)


def _tell_robots_roll(reply: Reply, before: Table, rolled: Rolled) -> None:
    reply.tell(RobotThrew(rolled))
    tell_yahtzee(reply, replace(before.game, dice=rolled.dice))
    game = reply.game
    move = _robots_move(reply) if game.rolls else None
    if isinstance(move, Throw):
        reply.tell(RobotKeeps(() if move.kept == rolled.kept else tuple(game.dice[at] for at in move.kept)))
        reply.table = replace(reply.table, held=move.kept, aim=None, joining=frozenset())
    elif move and move.target != TEAM and (move.target in game.dice or WILD in game.dice):
        reply.tell(RobotHas(move.target))
