"""Players who leave and come back, and the robot's seat."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.facts.house import About, HeadStart, HouseRemark, PlayerNews
from voicegame.dialogue.house.bedtime import turns_remain
from voicegame.dialogue.house.wishing import undoable
from voicegame.dialogue.players.seats import seat_named
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import QuitCheck
from voicegame.dialogue.turns.playing import carry_on, finish_robots_turn
from voicegame.dialogue.turns.undoing import put_on_the_table
from voicegame.dialogue.turns.worth import recap_dice
from voicegame.rules import house
from voicegame.rules.events import Undone
from voicegame.rules.game import MAX_PLAYERS
from voicegame.table.ruling import after_leaving, is_open, with_head_start, with_player_back


def leave_game(reply: Reply, command: Command) -> None:
    if command.number is None:
        finish_robots_turn(reply)
    game = reply.game
    if (player := seat_named(reply, command, game.player)) is None:
        return
    staying = [each for each in game.turn_order if each != player and not reply.match.lineup.is_robot(each)]
    if player in game.left:
        reply.tell(PlayerNews(About.HAS_LEFT, player))
    elif game.over or not staying:
        reply.interrupt(QuitCheck())
    else:
        with undoable(reply):
            _leave(reply, player)


def come_back(reply: Reply, command: Command) -> None:
    game = reply.game
    earlier = (game.left - point.table.game.left for point in reversed(reply.match.history))
    if (player := seat_named(reply, command, min(next(filter(None, earlier), game.left or {game.player})))) is None:
        return
    if player not in game.left:
        reply.tell(PlayerNews(About.IS_PLAYING, player))
    elif _can_come_back(reply, player) or turns_remain(reply):
        with undoable(reply):
            _come_back(reply, player)


def invite_robot(reply: Reply, command: Command) -> None:
    wanted, match = command.verb is Verb.ROBOT_ON, reply.conversation.shown_match
    if wanted and match and match.lineup.people == MAX_PLAYERS:
        reply.tell(HouseRemark.NO_SEAT_FOR_ROBOT)
        return
    with undoable(reply):
        if reply.conversation.playing:
            _seat_robot(reply, wanted)
        elif match and match.lineup.robot != wanted:
            reply.tell(HouseRemark.ROBOT_JOINS_LATER if wanted else HouseRemark.ROBOT_RESTS_LATER)
        elif wanted:
            gone = match and (match.table.game.over or match.lineup.people in match.table.game.left)
            reply.tell(HouseRemark.ROBOT_JOINS_LATER if gone else HouseRemark.ROBOT_JOINS)
        else:
            reply.tell(HouseRemark.ROBOT_RESTS)
        as_it_is = reply.conversation.match and reply.match.lineup.robot == wanted
        reply.settings = replace(reply.settings, next_robot=None if as_it_is else wanted)


def _seat_robot(reply: Reply, wanted: bool) -> None:
    lineup, seat = reply.match.lineup, reply.match.lineup.people
    plays = lineup.robot and seat not in reply.game.left
    if plays and wanted:
        reply.tell(HouseRemark.ROBOT_IS_PLAYING)
    elif lineup.robot and wanted and _can_come_back(reply, seat):
        _come_back(reply, seat)
    elif lineup.robot != wanted and not reply.match.begun and is_open(reply.table):
        table = replace(reply.table, game=house.with_seats(reply.game, seat + wanted))
        spaces = reply.settings.roster.player(lineup.name(0)).head_start if wanted and seat == 1 else 0
        put_on_the_table(reply, with_head_start(table, 0, spaces) if spaces else table)
        reply.tell(
            HouseRemark.ROBOT_JOINS if wanted else HouseRemark.ROBOT_RESTS, *[HeadStart(0, spaces)] * bool(spaces)
        )
    elif plays:
        _leave(reply, seat)
    else:
        reply.tell(HouseRemark.ROBOT_JOINS_LATER if wanted else HouseRemark.ROBOT_RESTS)


def _leave(reply: Reply, player: int) -> None:
    reply.tell(PlayerNews(About.LEAVES, player))
    game, events = house.leave(reply.game, player)
    carry_on(reply, after_leaving(reply.table, game), events)


def _can_come_back(reply: Reply, player: int) -> bool:
    """After the last turn, only if their leaving is what brought the end on."""
    table = with_player_back(reply.match, player)
    return is_open(table) or player in table.game.tied


def _come_back(reply: Reply, player: int) -> None:
    table = with_player_back(reply.match, player)
    if table.chance != reply.table.chance or reply.game.over:  # the robot's turn, or the end, came of their leaving
        reply.events.append(Undone())
    put_on_the_table(reply, table)
    reply.tell(PlayerNews(About.COMES_BACK, player))
    recap_dice(reply)
