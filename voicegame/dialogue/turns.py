"""Making moves, a person's or the robot's, and telling what came of them."""

from dataclasses import replace

from voicegame.dialogue.intent import Intent
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.tell_dice import counted, tell_throw
from voicegame.dialogue.tell_end import tell_result, tell_tie, tell_tiebreak
from voicegame.dialogue.tell_roll import tell_persons_roll
from voicegame.dialogue.tell_score import tell_scored, tell_team
from voicegame.language import english
from voicegame.rules.dice import WILD, Dice
from voicegame.rules.events import Event, GameOver, Rolled, Scored, TeamScored, TiebreakRolled, Tied
from voicegame.rules.game import Game
from voicegame.rules.moves import Move, Throw, play
from voicegame.rules.scoring import TEAM, Target
from voicegame.strategy.plans import dice_for
from voicegame.strategy.robot import clever_move, gentle_move
from voicegame.table.match import Table


def make_move(reply: Reply, wish: Intent, hurry: bool = False) -> None:
    """Raises Forbidden, having changed nothing."""
    before, robot = reply.match.table, reply.talk.robots_turn
    game, events = play(before.game, wish.move)
    history = reply.match.history if robot else (*reply.match.history, before)
    table = _table_after(before, game, events[0], wish.aims)
    reply.change(match=replace(reply.match, table=table, history=history), stage="again" if game.over else None)
    reply.events += events
    for event in events:
        match event:
            case Rolled() if robot:
                _tell_robots_roll(reply, event, hurry)
            case Rolled():
                tell_persons_roll(reply, replace(before.game, dice=event.dice, rolls=event.roll), event, wish.aims)
            case Scored():
                tell_scored(reply, event, hurry)
            case TeamScored():
                tell_team(reply, event, hurry)
            case Tied():
                tell_tie(reply, event, again=bool(before.game.tied))
            case TiebreakRolled():
                tell_tiebreak(reply, event)
            case GameOver():
                tell_result(reply, event)


def move_robot(reply: Reply, hurry: bool = False) -> None:
    make_move(reply, Intent(_robots_move(reply)), hurry)


def finish_robots_turn(reply: Reply) -> None:
    while reply.talk.robots_turn:
        move_robot(reply, hurry=True)


def _robots_move(reply: Reply) -> Move:
    return (clever_move if reply.talk.settings.clever_robot else gentle_move)(reply.game)


def _table_after(before: Table, game: Game, event: Event, aims: tuple[Target, ...]) -> Table:
    dice = event.dice if isinstance(event, Rolled | TiebreakRolled) else before.last_dice
    if not (isinstance(event, Rolled) and game.rolls and event.kept):
        return Table(game, last_dice=dice)
    aims = aims or _only_hero(game, tuple(dice[at] for at in event.kept))
    wilds = frozenset(at for at, face in enumerate(dice) if face == WILD)
    held = wilds.union(*(dice_for(dice, aim) for aim in aims)) if aims else wilds | event.kept
    return Table(game, held, aims[0] if len(aims) == 1 else None, dice)


def _only_hero(game: Game, kept: Dice) -> tuple[Target, ...]:
    heroes = set(kept) - {WILD}
    return tuple(heroes) if len(heroes) == 1 and heroes <= set(game.open_heroes(game.player)) else ()


def _tell_robots_roll(reply: Reply, event: Rolled, hurry: bool) -> None:
    if hurry:
        return
    tell_throw(reply, event.player, event.kept, "robot.turn" if event.roll == 1 else "")
    game = reply.game
    move = _robots_move(reply) if game.rolls else None
    if isinstance(move, Throw):
        kept = [game.dice[at] for at in move.kept]
        if kept and move.kept != event.kept:
            reply.say("robot.keeps", kept=english.dice(reply.theme.heroes, kept))
        else:
            reply.say("robot.again")
        reply.change(match=replace(reply.match, table=replace(reply.match.table, held=move.kept, aim=None)))
    elif move and move.target != TEAM and (move.target in game.dice or WILD in game.dice):
        reply.say("robot.has", counts=counted(reply, game, move.target))
