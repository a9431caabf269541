"""Directions for hands, and asking what the dice show."""

from voicegame.commands.notation import spoken_form
from voicegame.dialogue.facts.real_dice import (
    Called,
    OwnDice,
    PickUp,
    PutToken,
    ScoredAlready,
    TakenAsScore,
    TakeTeamToken,
    TellMe,
)
from voicegame.language import english
from voicegame.narration.telling import Telling, key_of, tell
from voicegame.rules.dice import DICE, WILD
from voicegame.table.match import Cup


@tell.register
def _own_dice(fact: OwnDice, telling: Telling) -> None:
    telling.say(f"own-dice.{key_of(fact)}", sixth=telling.hero(WILD - 1))


@tell.register
def _called(fact: Called, telling: Telling) -> None:
    telling.sound("hold", 0)
    telling.say("call.said-back", dice=telling.dice(fact.dice))


@tell.register
def _pick_up(fact: PickUp, telling: Telling) -> None:
    if fact.keeping:
        telling.say("hands.pick-up", kept=telling.dice(fact.keeping), thrown=telling.dice(fact.throwing))
    else:
        telling.say("hands.pick-up-all")


@tell.register
def _tell_me(fact: TellMe, telling: Telling) -> None:
    table, name = telling.match.table, telling.name(telling.game.player)
    cup = table.cup or Cup()
    if not cup.called:
        key = "led" if fact.led else "new-dice" if cup.filled else "throw"
        telling.say(f"call.{key}", name=name)
        return
    key = "last" if table.dice_wanted == 1 else "next" if fact.led or len(cup.called) == 1 else "others"
    so_far = {"told": english.number(len(cup.called)), "dice": telling.dice(cup.called)}
    telling.say("call.counted" if fact.said_back else "call.so-far", **so_far)
    telling.say(f"call.{key}", wanted=english.number(table.dice_wanted))
    game, heroes = table.game, set(cup.called) - {WILD}
    may_be_a_result = not (game.rolls or game.tied) and 1 < len(cup.called) < DICE and len(heroes) == 1
    if may_be_a_result and heroes <= set(game.open_heroes(game.player)) and not fact.led:
        telling.say("call.or-score")


@tell.register
def _taken_as_score(fact: TakenAsScore, telling: Telling) -> None:
    telling.say("call.taken-as-score", heroes=telling.heroes(fact.hero, fact.count))


@tell.register
def _scored_already(fact: ScoredAlready, telling: Telling) -> None:
    telling.say(
        "call.scored-already", name=telling.name(telling.game.player), score=spoken_form(fact.score, telling.theme)
    )


@tell.register
def _put_token(fact: PutToken, telling: Telling) -> None:
    scored = fact.scored
    whose = "robots" if telling.match.lineup.is_robot(scored.player) else "your"
    where = "picture" if not scored.points else "slid" if scored.points < scored.reached else "space"
    numbers = {"points": english.number(scored.points), "reached": english.number(scored.reached)}
    telling.say(f"hands.{whose}-{where}", hero=telling.hero(scored.hero), **numbers)


@tell.register
def _take_team_token(fact: TakeTeamToken, telling: Telling) -> None:
    whose = "robots" if telling.match.lineup.is_robot(fact.team.player) else "your"
    telling.say(f"hands.{whose}-team", points=english.number(fact.team.points))
