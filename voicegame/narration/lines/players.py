"""Names, players' choices and their records."""

from voicegame.dialogue.facts import players as facts
from voicegame.family.results import Standing
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.narration.telling import Telling, key_of, tell

MOST_LOOKS_OFFERED = 3


@tell.register
def _remark(fact: facts.PlayersRemark, telling: Telling) -> None:
    telling.say(f"players.{key_of(fact)}")


@tell.register
def _greeted(fact: facts.Greeted, telling: Telling) -> None:
    telling.say("players.hello", name=fact.name)
    if fact.instead_of:
        telling.say("players.instead-of", name=fact.instead_of)
    if fact.seat is not None:
        telling.say("players.you-are", colour=telling.match.lineup.colour(fact.seat))


@tell.register
def _cannot_say(fact: facts.CannotSay, telling: Telling) -> None:
    telling.say("players.cannot-say", name=fact.name)


@tell.register
def _said_like(fact: facts.SaidLike, telling: Telling) -> None:
    telling.say("players.said-like", spelling=fact.spelling)


@tell.register
def _refused(fact: facts.NameRefused, telling: Telling) -> None:
    telling.say("players.refused", reason=fact.reason.replace('"', ""))  # the narrator's quotes invite an answer


@tell.register
def _looks_chosen(fact: facts.LooksChosen, telling: Telling) -> None:
    key = "looks" if fact.colour and fact.shape else "colour" if fact.colour else "shape"
    telling.say(f"players.{key}", name=fact.name, colour=fact.colour or "", shape=fact.shape or "")


@tell.register
def _looks_offered(fact: facts.LooksOffered, telling: Telling) -> None:
    if fact.owner:
        telling.say("players.taken-shape" if fact.shapes else "players.taken-colour", look=fact.wanted)
    free = fact.free[-MOST_LOOKS_OFFERED:]
    key = "players.free-shapes" if fact.shapes else "players.free-colours"
    telling.say(key, free=english.listed(free, "or"), last=free[-1])


@tell.register
def _help(fact: facts.HelpChosen, telling: Telling) -> None:
    telling.say(f"players.help-{fact.help}", name=fact.name)


@tell.register
def _talk(fact: facts.TalkChosen, telling: Telling) -> None:
    telling.say("players.talk-less" if fact.less else "players.talk-more", name=fact.name)


@tell.register
def _record(fact: facts.Record, telling: Telling) -> None:
    player = telling.settings.roster.player(fact.name)
    best = max((total for total in (player.best, player.best_solo) if total is not None), default=None)
    if player.games:
        key = "players.wins" if player.wins else "players.games"
        telling.say(key, name=fact.name, games=english.amount(player.games, "game"), wins=english.number(player.wins))
    if best is None:
        telling.say("players.no-games", name=fact.name)
        return
    key = "players.best-and-yahtzees" if player.yahtzees else "players.best"
    yahtzees = english.amount(player.yahtzees, part("yahtzee"))
    telling.say(key, name=fact.name, spaces=english.amount(best, "space"), yahtzees=yahtzees)


@tell.register
def _last_result(fact: facts.LastResult, telling: Telling) -> None:
    def say(key: str, standing: Standing) -> None:
        telling.say(key, name=standing.name or part("somebody"), spaces=english.amount(standing.total, "space"))

    if fact.result.winner is None:
        telling.say("players.last-won-together" if fact.result.won else "players.last-shared")
        return
    winner = fact.result.standings[fact.result.winner]
    say("players.last-alone" if fact.result.solo else "players.last-winner", winner)
    for other in fact.result.standings:
        if other is not winner:
            say("players.last-other", other)


@tell.register
def _deleted(fact: facts.Deleted, telling: Telling) -> None:
    telling.say("players.deleted", name=fact.name)


@tell.register
def _unknown(fact: facts.Unknown, telling: Telling) -> None:
    telling.say("players.unknown", name=fact.name)
