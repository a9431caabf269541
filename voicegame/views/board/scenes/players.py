"""Finding out who plays: faces to tap, a name to type, or an old game to go back to."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.states import Gathering, IsYourName, ResumeOffer, RobotOffer, WhatName
from voicegame.family.lineup import COLOURS, ROBOT_NAME, Lineup
from voicegame.family.roster import Roster
from voicegame.family.seating import seated
from voicegame.views.board.scenes.real_dice import own_dice_switch
from voicegame.views.board.scenes.scene import Icon, Option
from voicegame.views.board.scenes.seats import icon_of

OLD_GAME = Option("extra", Command(Verb.OLD_GAME), label="Old game", pictures=(Icon("old-game"),))
NEW_NAME = Option("name", Command(Verb.JOIN), label="Name", name="Name a new player", pictures=(Icon("plus"),))
MY_NAME = Option("name", Command(Verb.NAME), label="Type it", pictures=(Icon("plus"),))


def set_up_options(now: Conversation) -> tuple[Option, ...]:
    """What goes beside the answers to the open question."""
    asked = now.state.awaited
    old_game = (OLD_GAME,) if now.old_games else ()
    if isinstance(asked, WhatName | IsYourName):
        return (MY_NAME,)
    if isinstance(asked, ResumeOffer):
        return old_game
    if isinstance(asked, Gathering) and not isinstance(asked, RobotOffer):
        return (*faces(now.settings.roster, asked.names), NEW_NAME, own_dice_switch(now), *old_game)
    return ()


def faces(roster: Roster, picked: tuple[str, ...]) -> list[Option]:
    names = tuple(player.name for player in roster.named)
    icons = []
    for first in range(0, len(names), len(COLOURS)):  # seated together, so that no two look alike
        some = names[first : first + len(COLOURS)]
        lineup = seated(Lineup(len(some), names=some), roster)
        icons += [icon_of(lineup, seat) for seat in range(len(some))]
    found = [_face(name, icon, picked) for name, icon in zip(names, icons, strict=True)]
    found += [_face(ROBOT_NAME, Icon("robot"), picked)] if found else []
    return [replace(face, number=at + 1) for at, face in enumerate(found)]


def _face(name: str, icon: Icon, picked: tuple[str, ...]) -> Option:
    command = Command(Verb.DROP_OUT if name in picked else Verb.JOIN, names=(name,))
    return Option("player", command, label=name, pictures=(icon,), chosen=name in picked, key=name)
