"""The word that comes before "Do you want to...?"."""

from voicegame.dialogue.facts.understanding import Admired, Comment, Waiting, WouldLose, WouldScoreLess
from voicegame.language import english
from voicegame.narration.telling import Telling, key_of, tell
from voicegame.rules.scoring import TEAM, count, worth


@tell.register
def _comment(fact: Comment, telling: Telling) -> None:
    telling.say(f"careful.{key_of(fact)}", name=telling.name(telling.game.player))


@tell.register
def _admired(fact: Admired, telling: Telling) -> None:
    telling.say("careful.admired", heroes=telling.heroes(fact.hero, count(telling.game.dice, fact.hero)))


@tell.register
def _would_lose(fact: WouldLose, telling: Telling) -> None:
    if fact.target == TEAM:
        telling.say("careful.loses-team")
    else:
        telling.say("careful.loses", heroes=telling.heroes(fact.target, count(telling.game.dice, fact.target)))


@tell.register
def _would_score_less(fact: WouldScoreLess, telling: Telling) -> None:
    game = telling.game
    little = {"hero": telling.hero(fact.hero), "points": english.number(worth(game, fact.hero))}
    if fact.best == TEAM:
        telling.say("careful.less-than-team", **little)
    else:
        telling.say("careful.less", best=telling.hero(fact.best), most=english.number(worth(game, fact.best)), **little)


@tell.register
def _waiting(_: Waiting, telling: Telling) -> None:
    telling.say("careful.wait")
