"""A family that the game already knows."""

from tests.dialogue.family import Family
from voicegame.family.lineup import Lineup
from voicegame.family.player import Player
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings

KNOWN = (Player("Maya"), Player("Dad"), Player("Zoë", colour="purple", shape="moon"), Player("小明", "Shao Ming"))


def later_evening(*players, **start):
    return Family(settings=Settings(lineup=Lineup(2, names=("Maya", "Dad")), roster=Roster(players or KNOWN)), **start)


def everybody(family):
    return family.conversation.match.lineup.everybody


def player(family, name):
    return family.conversation.settings.roster.find(name)


def asked(family):
    return type(family.conversation.state.awaited)
