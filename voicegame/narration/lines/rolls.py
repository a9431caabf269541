"""A throw, a person's or the robot's: its sound, what was kept and what came."""

from voicegame.dialogue.facts.rolls import DieMoved, RobotHas, RobotKeeps, RobotThrew, Threw, Yahtzee
from voicegame.family.personal import hears_every_die
from voicegame.language import english
from voicegame.narration.cues import Step
from voicegame.narration.lines.worth import counted
from voicegame.narration.telling import Telling, tell
from voicegame.rules.dice import DICE, WILD
from voicegame.rules.events import Rolled
from voicegame.rules.scoring import TEAM


def throw(telling: Telling, player: int, unmoved: frozenset[int], say_back: str = "", **values: str) -> None:
    """The rattle and the landing. What was understood is said back over the rattle."""
    speaks = bool(say_back and telling.text(say_back, **values))
    thrown = tuple(at for at in range(DICE) if at not in unmoved)
    if telling.match.real_dice and not telling.match.lineup.is_robot(player):  # theirs have rattled for real
        telling.add(Step("land", player, thrown=thrown))
        telling.sound("hold", 0)
        return
    telling.add(Step("rattle", player, thrown=thrown))
    telling.sound("rattle-short" if telling.brief else "rattle", 0 if speaks else None)
    if speaks:
        telling.say_back(say_back, **values)
    telling.add(Step("land", player, thrown=thrown))
    telling.sound("land", 0.1)


@tell.register
def _threw(fact: Threw, telling: Telling) -> None:
    rolled, aims = fact.rolled, fact.aims
    if rolled.roll == 1 or not fact.says_back:
        throw(telling, rolled.player, rolled.kept)
    elif not rolled.kept:
        throw(telling, rolled.player, rolled.kept, "roll.all")
    elif aims == (TEAM,):
        throw(telling, rolled.player, rolled.kept, "roll.for-team")
    else:
        kept = [rolled.dice[at] for at in rolled.kept]
        shown = [aim for aim in aims if aim in kept]
        heroes = [telling.theme.heroes[aim].plural if kept.count(aim) > 1 else telling.hero(aim) for aim in shown]
        named = english.listed(heroes) if heroes else telling.dice(kept)
        throw(telling, rolled.player, rolled.kept, "roll.keeping", kept=named)
    thrown = [face for at, face in enumerate(rolled.dice) if at not in rolled.kept and face not in fact.passed_over]
    if fact.uncounted:
        telling.say("roll.every-die", dice=", ".join(map(telling.hero, sorted(rolled.dice))))
    elif not _say_every_die(telling, rolled) and thrown:
        besides = [rolled.dice[at] for at in rolled.kept]
        telling.say("roll.dice", dice=english.dice_in_short(telling.theme.heroes, thrown, besides))
    if WILD in thrown:
        telling.sound("wild", 0)


def _say_every_die(telling: Telling, rolled: Rolled) -> bool:
    """Real dice that a person has told have just been said back."""
    told = telling.match.real_dice and not telling.match.lineup.is_robot(rolled.player)
    if wanted := hears_every_die(telling.settings, telling.game.rules) and not told:
        telling.say("roll.every-die", dice=english.dice_in_short(telling.theme.heroes, rolled.dice))
    return wanted


@tell.register
def _yahtzee(fact: Yahtzee, telling: Telling) -> None:
    hero = telling.theme.heroes[fact.face]
    if fact.spent:
        telling.say("yahtzee.spent", hero=hero.name, heroes=hero.plural)
        return
    telling.add(Step("yahtzee", fact.player, fact.face))
    telling.sound("yahtzee", 0.5)
    robot = telling.match.lineup.is_robot(fact.player)
    key = "yahtzee.wild" if fact.face == WILD else "yahtzee.uncounted" if fact.uncounted else "yahtzee.hero"
    telling.say("robot.yahtzee" if robot else key, heroes=hero.plural)


@tell.register
def _die_moved(fact: DieMoved, telling: Telling) -> None:
    telling.sound("hold" if fact.held else "free", 0)
    telling.say("roll.held" if fact.held else "roll.freed", hero=telling.hero(fact.face))


@tell.register
def _robot_threw(fact: RobotThrew, telling: Telling) -> None:
    if fact.rolled.roll == 1:
        telling.sound("robot")
    throw(telling, fact.rolled.player, fact.rolled.kept, "robot.turn" if fact.rolled.roll == 1 else "")
    _say_every_die(telling, fact.rolled)


@tell.register
def _robot_keeps(fact: RobotKeeps, telling: Telling) -> None:
    if fact.dice:
        telling.say("robot.keeps", kept=telling.dice(fact.dice))
    else:
        telling.say("robot.again")


@tell.register
def _robot_has(fact: RobotHas, telling: Telling) -> None:
    telling.say("robot.has", counts=counted(telling, telling.game, fact.hero))
