"""What a player may ask to have explained, and how a player may feel."""

from enum import Enum, auto


class Topic(Enum):
    WILD = auto()
    TEAM = auto()
    SCORING = auto()
    KEEPING = auto()
    ROLLING = auto()
    TOKENS = auto()
    SLIDING = auto()
    YAHTZEE = auto()
    TIE = auto()
    ROBOT = auto()
    NARRATOR = auto()
    DICE = auto()
    COLOURS = auto()
    HEROES = auto()  # with the hero, if one was named


class Feeling(Enum):
    PROUD = auto()
    HAPPY = auto()
    HOPEFUL = auto()
    GREETING = auto()
    THANKFUL = auto()
    SILLY = auto()
    UNLUCKY = auto()
    SAD = auto()
    LOSING = auto()
    UNFAIR = auto()
    ROBBED = auto()  # "she took my turn"
    ANGRY = auto()
    SCARED = auto()
    BORED = auto()
    TIRED = auto()
    STRUGGLING = auto()
    UNWILLING = auto()
