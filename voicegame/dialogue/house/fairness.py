"""Who begins, and head starts."""

from dataclasses import replace

from voicegame.commands.command import Command
from voicegame.dialogue.facts.house import About, HeadStart, HouseRemark, PlayerNews
from voicegame.dialogue.house.wishing import grant, settle, undoable
from voicegame.dialogue.players.seats import seat_named
from voicegame.dialogue.reply import Reply
from voicegame.family.wishes import Wish, Wished
from voicegame.rules.house import HEAD_START
from voicegame.table.match import Table
from voicegame.table.ruling import is_open, with_head_start


def choose_starter(reply: Reply, command: Command) -> None:
    if (player := seat_named(reply, command, _likeliest_asker(reply))) is None:
        return
    with undoable(reply):
        if reply.match.begun or reply.game.left or not is_open(reply.table):
            grant(reply, [Wish(Wished.STARTER, player)])
            reply.tell(PlayerNews(About.BEGINS_NEXT_GAME, player))
        else:
            reply.table = replace(reply.table, game=replace(reply.game, starter=player, player=player))
            reply.tell(PlayerNews(About.BEGINS, player))


def give_head_start(reply: Reply, command: Command) -> None:
    if reply.game.players == 1:
        reply.tell(HouseRemark.NEEDS_OTHERS)
    elif (player := seat_named(reply, command, _furthest_behind(reply))) is not None:
        _set_head_starts(reply, {player: HEAD_START})
        reply.tell(HeadStart(player, HEAD_START), *[HouseRemark.NEXT_GAME] * (not is_open(reply.table)))


def end_head_starts(reply: Reply, _: Command) -> None:
    _set_head_starts(reply, dict.fromkeys(range(reply.game.players), 0))
    reply.tell(HouseRemark.NO_HEAD_START, *[HouseRemark.NEXT_GAME] * (not is_open(reply.table)))


def take_own_head_start(reply: Reply, name: str) -> None:
    """What is remembered for this player holds in the game that is shown, as a setting."""
    match, spaces = reply.conversation.shown_match, reply.settings.roster.player(name).head_start
    if match and (seat := match.lineup.seat_of(name)) is not None:
        on_time = match.lineup.people - len(match.table.game.latecomers)

        def once_seated(table: Table) -> Table:  # before a latecomer came, their seat may have been the robot's
            return with_head_start(table, seat, spaces) if seat < on_time + len(table.game.latecomers) else table

        settle(reply, [Wish(Wished.HEAD_START, spaces, seat)], once_seated)
        if reply.conversation.match and spaces and reply.game.head_start(seat) != match.table.game.head_start(seat):
            reply.tell(HeadStart(seat, spaces))


def _set_head_starts(reply: Reply, spaces: dict[int, int]) -> None:
    """They are remembered for later games. A result that is already counted stays as it is."""
    with undoable(reply):
        for player, start in spaces.items():
            reply.table = with_head_start(reply.table, player, start)
            if not reply.match.lineup.is_robot(player):
                grant(reply, [Wish(Wished.HEAD_START, start, player)])


def _furthest_behind(reply: Reply) -> int:
    """Among equals it is the first seat, which is the youngest's."""
    return min(range(reply.match.lineup.people), key=reply.game.total)


def _likeliest_asker(reply: Reply) -> int:
    """ "Me first!" comes from somebody who isn't."""
    people = [player for player in reply.game.turn_order if not reply.match.lineup.is_robot(player)]
    return next((player for player in people if player != reply.game.starter), people[0])
