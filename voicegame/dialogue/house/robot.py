"""Asking the robot to the table, or sending it away."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.facts.house import HouseRule
from voicegame.dialogue.house.bedtime import leave_game
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.beginning import lay_out
from voicegame.rules.game import MAX_PLAYERS


def invite_robot(reply: Reply, command: Command) -> None:
    wanted, match = command.verb is Verb.ROBOT_ON, reply.conversation.match
    if wanted and match and match.lineup.people == MAX_PLAYERS:
        reply.tell(HouseRule.NO_SEAT_FOR_ROBOT)
        return
    reply.conversation = replace(reply.conversation, start=replace(reply.conversation.start, robot=wanted))
    playing = match is not None and reply.conversation.playing
    seated = match is not None and match.lineup.robot and match.lineup.people not in match.table.game.left
    if playing and wanted and seated:
        reply.tell(HouseRule.ROBOT_IS_PLAYING)
    elif playing and not reply.match.begun:
        lay_out(reply, reply.match.lineup)
        reply.tell(HouseRule.ROBOT_JOINS if wanted else HouseRule.ROBOT_RESTS)
    elif playing and seated:
        leave_game(reply, Command(Verb.LEAVE, number=reply.game.players))
    else:
        reply.tell(
            HouseRule.ROBOT_RESTS if not wanted else HouseRule.ROBOT_JOINS_LATER if match else HouseRule.ROBOT_JOINS
        )
