"""Whole games of every kind, played by somebody who mostly says what the narrator invites."""

import random
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from tests.dialogue.family import Family, invited
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Silence
from voicegame.dialogue.reply import Reply
from voicegame.family.player import Help, Player
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings
from voicegame.rules.house_rules import HouseRules
from voicegame.themes.loading import default_theme, load_theme

TABLES = [(1, False), (1, True), (2, False), (3, False), (4, False), (2, True), (3, True)]
ASIDES = ["hint", "why", "dice", "scores", "help", "yes", "undo", "banana", "keep spider-man", "roll all", "keep team"]
LOADED = [[1] * 6, [1] * 6, [1, 1, 1, 1, 1, 6], [9, 1, 1, 1, 1, 0.3]]  # so that the rare rules come up
LEADS_AWAY = ("quit", "pause the game", "my name is")


@dataclass(frozen=True)
class Exchange:
    before: Conversation
    reply: Reply


@cache
def exchanges(games: int) -> list[Exchange]:
    return [exchange for seed in range(games) for exchange in _game(seed)]


def _game(seed):
    chance = random.Random(seed)
    people, robot = TABLES[seed % len(TABLES)]
    red = Player("Red", games=seed, help=Help.MORE if seed % 6 == 5 else Help.USUAL)
    settings = Settings(
        less_talking=seed % 4 == 3,
        clever_robot=seed % 2 == 1,
        rules=HouseRules(equal_turns=seed % 3 == 1),
        roster=Roster((red,)),
    )
    dice = "".join(chance.choices("HSWCG*", chance.choice(LOADED), k=300))
    family = Family(
        people, dice, seed, robot, settings, theme=load_theme("animals") if seed % 5 == 4 else default_theme()
    )
    while not family.over:
        luck, moves = chance.random(), [move for move in invited(family.text)[-2:] if move not in LEADS_AWAY]
        if luck < 0.03 and family.conversation.trouble.silences < 2:
            family.give(Silence())
        else:
            family.say(chance.choice(ASIDES if luck < 0.2 else moves[-1:] * 2 + moves or ["no"]))
    return [Exchange(earlier.conversation, reply) for earlier, reply in pairwise(family.replies)]
