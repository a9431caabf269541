"""The questions about who is playing, and what they are called."""

from voicegame.commands.command import Command, Verb
from voicegame.dialogue import states
from voicegame.family.lineup import ROBOT_NAME, Lineup
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.narration.telling import Telling

QUESTIONS = (
    states.SamePlayers,
    states.HowManyPlayers,
    states.IsThatEverybody,
    states.WhatName,
    states.IsYourName,
    states.OtherPlayersCheck,
    states.DeletePlayerCheck,
)


def ask_about_players(about: states.Stage | states.Aside, telling: Telling) -> None:
    known = [player.name for player in telling.settings.roster.named]
    match about:
        case states.SamePlayers() if lineup := telling.settings.lineup:
            telling.say("who.same" if known else "question.same-players", players=who_plays(lineup))
        case states.HowManyPlayers(names) if set(names) - {ROBOT_NAME}:
            telling.say("who.else")
        case states.HowManyPlayers():
            telling.say("who.playing" if known else "question.players")
        case states.IsThatEverybody(names):
            telling.say("who.everybody", players=english.listed(names))
        case states.WhatName(tries):
            telling.say(f"who.name-{tries}")
        case states.IsYourName(Command(Verb.NAME) as command):
            telling.say("who.is-your-name", name=command.names[0])
        case states.IsYourName(command):
            telling.say("who.did-you-say", players=english.listed(command.names))
        case states.OtherPlayersCheck():
            telling.say("who.other-players")
        case states.DeletePlayerCheck(name):
            telling.say("who.delete", name=name)


def who_plays(lineup: Lineup) -> str:
    if any(lineup.names):
        return english.listed(lineup.everybody)
    people = english.amount(lineup.people, "player")
    return part("with-robot", people=people) if lineup.robot else people
