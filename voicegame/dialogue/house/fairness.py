"""Who begins, and head starts."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.facts.house import About, HeadStart, HouseRule, PlayerNews
from voicegame.dialogue.house.changing import change_rules, seat_named
from voicegame.dialogue.reply import Reply
from voicegame.family import personal
from voicegame.rules.house import HEAD_START, with_head_start


def choose_starter(reply: Reply, command: Command) -> None:
    if (player := seat_named(reply, command, _likeliest_asker(reply))) is None:
        return
    if reply.match.begun or reply.game.left:
        reply.conversation = replace(reply.conversation, start=replace(reply.conversation.start, starter=player))
        reply.tell(PlayerNews(About.BEGINS_NEXT_GAME, player))
    else:
        change_rules(reply, replace(reply.game, starter=player, player=player))
        reply.tell(PlayerNews(About.BEGINS, player))


def rotate_starter(reply: Reply, command: Command) -> None:
    rotates = command.verb is Verb.STARTER_ROTATES
    reply.settings = replace(reply.settings, starter_rotates=rotates)
    reply.tell(HouseRule.STARTER_ROTATES if rotates else HouseRule.STARTER_STAYS)


def give_head_start(reply: Reply, command: Command) -> None:
    if reply.game.players == 1:
        reply.tell(HouseRule.NEEDS_OTHERS)
    elif (player := seat_named(reply, command, _furthest_behind(reply))) is not None:
        _set_head_starts(reply, {player: HEAD_START})
        reply.tell(HeadStart(player, HEAD_START))


def end_head_starts(reply: Reply, _: Command) -> None:
    _set_head_starts(reply, dict.fromkeys(range(reply.game.players), 0))
    reply.tell(HouseRule.NO_HEAD_START)


def _set_head_starts(reply: Reply, spaces: dict[int, int]) -> None:
    """They are remembered for later games. A result that is already counted stays as it is."""
    game, lineup = reply.game, reply.match.lineup
    for player, start in spaces.items():
        game = with_head_start(game, player, start)
        if not lineup.is_robot(player) and reply.settings.roster.player(lineup.name(player)).head_start != start:
            reply.settings = personal.with_head_start(reply.settings, lineup.name(player), start)
    if not (game.over or game.tied):
        change_rules(reply, game)


def _furthest_behind(reply: Reply) -> int:
    """Among equals it is the first seat, which is the youngest's."""
    return min(range(reply.match.lineup.people), key=reply.game.total)


def _likeliest_asker(reply: Reply) -> int:
    """ "Me first!" comes from somebody who isn't."""
    people = [player for player in reply.game.turn_order if not reply.match.lineup.is_robot(player)]
    return next((player for player in people if player != reply.game.starter), people[0])
