"""Learning a name. One that was spoken and is new is said back first."""

from dataclasses import replace

from voicegame.commands.command import Clarity, Command, Verb
from voicegame.dialogue.facts.players import CannotSay, Greeted, NameRefused, PlayersRemark, SaidLike
from voicegame.dialogue.facts.setup import Remark
from voicegame.dialogue.players.gathering import gather, start_with
from voicegame.dialogue.players.seats import gathered, player_meant, reseat
from voicegame.dialogue.players.taking_a_seat import name_seat, ousts, seat_for
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.on_offer import say_not_yet
from voicegame.dialogue.states import Aside, Gathering, IsYourName, Stage, WhatName
from voicegame.family.changes import add_player, change_player
from voicegame.family.lineup import COLOURS, ROBOT_NAME
from voicegame.family.names import written_name
from voicegame.family.player import Player
from voicegame.language.sayable import can_say
from voicegame.problem import Problem
from voicegame.rules.game import MAX_PLAYERS

MOST_TRIES = 2  # times that the game asks "What's your name?" before it offers another way
_NO_NAMES = {ROBOT_NAME, *map(str.title, COLOURS)}  # these may be listed as players, but are nobody's name


def take_names(reply: Reply, command: Command, asked: Stage | Aside) -> None:
    tries = asked.tries if isinstance(asked, WhatName | IsYourName) else 0
    match = reply.conversation.match
    if not (match or isinstance(reply.state.stage, Gathering) or command.verb is Verb.PLAYERS):
        say_not_yet(reply)
    elif match and command.verb is Verb.JOIN and match.unfinished:
        reply.tell(PlayersRemark.GAME_UNDER_WAY)
    elif len(command.names) > MAX_PLAYERS:
        reply.tell(Remark.TOO_MANY_PLAYERS)
    elif not command.names:
        ask_for_name(reply, tries)
    else:
        try:
            _take(reply, command, tries)
        except Problem as problem:
            reply.tell(NameRefused(str(problem)))


def ask_for_name(reply: Reply, tries: int) -> None:
    if tries < MOST_TRIES:
        reply.interrupt(WhatName(tries + 1))
    else:
        reply.tell(PlayersRemark.NAME_NOT_CAUGHT)


def say_it_like(reply: Reply, command: Command) -> None:
    """It is for a player whose name the voice can't say, if one is here."""
    match = reply.conversation.match
    here = map(reply.settings.roster.player, filter(None, match.lineup.names if match else gathered(reply)))
    unsaid = (player for player in here if not can_say(player.say_like or player.name))
    if not (player := next(unsaid, None) or player_meant(reply, command)):
        return
    if not player.named:
        reply.interrupt(WhatName(1))
        return
    try:
        reply.settings = change_player(reply.settings, player.name, replace(player, say_like=command.names[0]))
    except Problem as problem:
        reply.tell(NameRefused(str(problem)))
        return
    if match:
        reseat(reply, match.lineup)
    reply.tell(SaidLike(player.name, command.names[0]) if can_say(command.names[0]) else CannotSay(player.name))


def _take(reply: Reply, command: Command, tries: int) -> None:
    """Raises Problem, having changed nothing."""
    settings, listing = reply.settings, command.verb in (Verb.JOIN, Verb.PLAYERS)
    names = tuple(dict.fromkeys(written_name(settings.roster, name) for name in command.names))
    known = {player.name for player in settings.roster.named} | (_NO_NAMES if listing else set())
    new = [name for name in names if name not in known]
    for name in new:
        settings = add_player(settings, Player(name))
    seat = seat_for(reply, command, names[0]) if reply.conversation.match and not listing else None
    weighty = bool(new) or ousts(reply, seat, names)
    if seat is not None and seat not in range(reply.match.lineup.people):
        reply.tell(PlayersRemark.NOT_AT_THE_TABLE)
    elif command.clarity is Clarity.GUESSED or (command.clarity is Clarity.LOOSE and weighty):
        reply.interrupt(IsYourName(replace(command, names=names, clarity=Clarity.CLEAR), tries))
    elif seat is not None:
        reply.settings = settings
        name_seat(reply, seat, names[0], newcomer=bool(new))
    else:
        reply.settings = settings
        reply.tell(*(Greeted(name) if can_say(name) else CannotSay(name) for name in new))
        (start_with if command.verb is Verb.PLAYERS else gather)(reply, names)
