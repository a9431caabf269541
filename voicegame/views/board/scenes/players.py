"""Finding out who plays: faces to tap, a name to type, or an old game to go back to."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.states import Gathering, IsYourName, ResumeOffer, RobotOffer, WhatName
from voicegame.family.lineup import ROBOT_NAME
from voicegame.family.looks import with_own_looks
from voicegame.views.board.scenes.foreseeing import lineup_after
from voicegame.views.board.scenes.real_dice import own_dice_switch
from voicegame.views.board.scenes.scene import Icon, Option
from voicegame.views.board.scenes.seats import icons_of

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
        return (*_faces(now, asked.names), NEW_NAME, own_dice_switch(now), *old_game)
    return ()


def _faces(now: Conversation, picked: tuple[str, ...]) -> list[Option]:
    """Each has its own token, but those who are picked have the one that they will get at this table."""
    roster = now.settings.roster
    for player in roster.named:  # one by one, or those who have no looks yet would all get the same
        roster = roster.with_player(with_own_looks(player, roster))
    icons = {each.name: Icon(colour=each.colour or "", shape=each.shape or "") for each in roster.named}
    if picked and (lineup := lineup_after(now, Command(Verb.YES))):
        icons |= {name: icon for name, icon in zip(lineup.everybody, icons_of(lineup), strict=True) if name in icons}
    found = [_face(name, icon, picked) for name, icon in icons.items()]
    found += [_face(ROBOT_NAME, Icon("robot"), picked)] if found else []
    return [replace(face, number=at + 1) for at, face in enumerate(found)]


def _face(name: str, icon: Icon, picked: tuple[str, ...]) -> Option:
    command = Command(Verb.DROP_OUT if name in picked else Verb.JOIN, names=(name,))
    return Option("player", command, label=name, pictures=(icon,), chosen=name in picked, key=name)
