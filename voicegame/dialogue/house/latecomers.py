"""Somebody who joins a game that is on the table, with spaces for the turns that they have missed."""

from dataclasses import replace

from voicegame.commands.command import Clarity, Command, Verb
from voicegame.dialogue.facts.house import About, HeadStart, HouseRemark, PlayerNews
from voicegame.dialogue.facts.players import NameRefused
from voicegame.dialogue.facts.setup import Seated
from voicegame.dialogue.house.coming_and_going import come_back
from voicegame.dialogue.house.wishing import undoable
from voicegame.dialogue.players.naming import take_names
from voicegame.dialogue.players.seats import reseat
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.beginning import begin_game
from voicegame.dialogue.setup.on_offer import say_not_yet
from voicegame.dialogue.turns.playing import finish_robots_turn
from voicegame.family.changes import add_player
from voicegame.family.lineup import COLOURS, SHAPES, Lineup, Seat
from voicegame.family.names import written_name
from voicegame.family.player import Player
from voicegame.problem import Problem
from voicegame.rules.events import Joined
from voicegame.rules.game import MAX_PLAYERS, Game, Latecomer
from voicegame.rules.house import spaces_missed
from voicegame.table.ruling import with_head_start, with_latecomer


def join(reply: Reply, command: Command) -> None:
    if not reply.conversation.match:
        if command.names:
            take_names(reply, replace(command, verb=Verb.JOIN, clarity=Clarity.LOOSE), reply.state.awaited)
        else:
            say_not_yet(reply)
        return
    finish_robots_turn(reply)
    lineup, name = reply.match.lineup, written_name(reply.settings.roster, "".join(command.names))
    if name in lineup.everybody:
        come_back(reply, Command(Verb.COME_BACK, number=lineup.everybody.index(name) + 1))
    elif lineup.players == MAX_PLAYERS:
        reply.tell(HouseRemark.TABLE_IS_FULL)
    elif not reply.game.over and (reply.game.tied or _with_a_free_seat(reply).last_round):
        reply.tell(HouseRemark.TOO_LATE_TO_JOIN)
    elif not reply.conversation.quits:
        try:
            _seat(reply, name if Player(name).named else "")
        except Problem as problem:
            reply.tell(NameRefused(str(problem)))


def _seat(reply: Reply, name: str) -> None:
    """Raises Problem, having changed nothing."""
    seat, lineup = reply.match.lineup.people, _with_one_more(reply.match.lineup, name)
    if name and not reply.settings.roster.find(name):
        reply.settings = add_player(reply.settings, Player(name, colour=lineup.colour(seat), shape=lineup.shape(seat)))
    if reply.game.over:
        begin_game(reply, lineup)
        return
    with undoable(reply):
        spaces = 0 if reply.game.rules.together else spaces_missed(_with_a_free_seat(reply), seat)
        reply.enter(reply.state.stage)
        reply.table = with_latecomer(reply.table, Latecomer(seat, spaces))
        reseat(reply, lineup)
        head_start = reply.settings.roster.player(reply.match.lineup.name(seat)).head_start
        reply.table = with_head_start(reply.table, seat, head_start)
    reply.events.append(Joined(seat))
    reply.tell(PlayerNews(About.JOINS, seat), *[PlayerNews(About.CATCHES_UP, seat)] * bool(spaces))
    reply.tell(*[HeadStart(seat, head_start)] * bool(head_start))
    if reply.match.lineup.colour(seat) != lineup.colour(seat):  # their own colour may have been somebody else's
        reply.tell(Seated())


def _with_a_free_seat(reply: Reply) -> Game:
    return with_latecomer(reply.table, Latecomer(reply.match.lineup.people)).game


def _with_one_more(lineup: Lineup, name: str) -> Lineup:
    """Everybody else keeps their token."""
    seats = list(map(lineup.seat, range(lineup.players)))
    colour = next(each for each in COLOURS if each not in [seat.colour for seat in seats])
    shape = next(each for each in SHAPES if each not in [seat.shape for seat in seats])
    seats.insert(lineup.people, Seat(colour, shape))
    return replace(lineup, people=lineup.people + 1, seats=tuple(seats)).with_name(lineup.people, name)
