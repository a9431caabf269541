"""Finding out who plays: faces to tap, a name to type, or an old game to go back to."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.states import Gathering, IsYourName, ResumeOffer, RobotOffer, WhatName
from voicegame.family.lineup import ROBOT_NAME
from voicegame.family.looks import with_own_looks
from voicegame.family.roster import Roster
from voicegame.views.board.scenes.real_dice import own_dice_switch
from voicegame.views.board.scenes.scene import Icon, Option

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
    for player in roster.named:  # one by one, or those who have no looks yet would all get the same
        roster = roster.with_player(with_own_looks(player, roster))
    found = [_face(each.name, Icon(colour=each.colour or "", shape=each.shape or ""), picked) for each in roster.named]
    found += [_face(ROBOT_NAME, Icon("robot"), picked)] if found else []
    return [replace(face, number=at + 1) for at, face in enumerate(found)]


def _face(name: str, icon: Icon, picked: tuple[str, ...]) -> Option:
    command = Command(Verb.DROP_OUT if name in picked else Verb.JOIN, names=(name,))
    return Option("player", command, label=name, pictures=(icon,), chosen=name in picked, key=name)
