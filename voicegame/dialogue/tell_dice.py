"""Telling a roll, and what the dice are worth."""

from voicegame.dialogue import english
from voicegame.dialogue.cues import Step
from voicegame.dialogue.reply import Reply
from voicegame.rules.dice import DICE, WILD, Face
from voicegame.rules.events import Rolled
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.scoring import TEAM, Target, count, is_team, paying_targets, worth


def tell_throw(reply: Reply, player: int, unmoved: frozenset[int], say_back: str = "", **values: str) -> None:
    """The rattle and the landing. What was understood is said back over the rattle."""
    speaks = bool(say_back and reply.text(say_back, **values))
    thrown = tuple(at for at in range(DICE) if at not in unmoved)
    reply.add(Step("rattle", player, thrown=thrown))
    reply.sound("rattle", 0 if speaks else None)
    if speaks:
        reply.say(say_back, **values)
    reply.add(Step("land", player, thrown=thrown))
    reply.sound("land", 0.1)


def tell_roll(reply: Reply, rolled: Rolled, aims: tuple[Target, ...]) -> None:
    if rolled.roll == 1:
        tell_throw(reply, rolled.player, rolled.kept)
    elif not rolled.kept:
        tell_throw(reply, rolled.player, rolled.kept, "roll.all")
    elif aims == (TEAM,):
        tell_throw(reply, rolled.player, rolled.kept, "roll.for-team")
    else:
        kept = [rolled.dice[at] for at in rolled.kept]
        heroes = [reply.theme.heroes[aim].plural if kept.count(aim) > 1 else reply.hero(aim) for aim in aims]
        named = english.listed(heroes) if aims else english.dice(reply.theme, kept)
        tell_throw(reply, rolled.player, rolled.kept, "roll.keeping", kept=named)
    thrown = [face for at, face in enumerate(rolled.dice) if at not in rolled.kept]
    reply.say("roll.dice", dice=english.dice(reply.theme, thrown))
    if WILD in thrown:
        reply.sound("wild", 0 if reply.brief else 0.15)


def tell_worth(reply: Reply, game: Game, aims: list[Target | None], all_told: bool) -> None:
    """What the dice come to for the heroes on offer. `all_told`: all five dice have just been named."""
    heroes = list(dict.fromkeys(aim for aim in aims if aim is not None and aim != TEAM))
    if game.rolls == ROLLS and not paying_targets(game):
        reply.say("worth.nothing")
        return
    if game.has_teams and is_team(game.dice):
        reply.say("worth.team")
        reply.teach("team")
    elif TEAM in aims:
        reply.teach("team")
    if reply.brief and not heroes and not (game.has_teams and is_team(game.dice)):
        reply.say("worth.dice", dice=english.dice(reply.theme, game.dice))
    if all_told and WILD not in game.dice and not reply.brief:
        heroes = [hero for hero in heroes if worth(game, hero) < count(game.dice, hero)]
    if heroes:
        _tell_counts(reply, game, heroes)


def counted(reply: Reply, game: Game, hero: Face) -> str:
    """For example "four Storms, worth three"."""
    reached, points = count(game.dice, hero), worth(game, hero)
    heroes = english.heroes(reply.theme, hero, reached)
    return heroes if points == reached else f"{heroes}, worth {english.number(points) if points else 'nothing'}"


def _tell_counts(reply: Reply, game: Game, heroes: list[Face]) -> None:
    best = heroes[0]
    reached, points = count(game.dice, best), worth(game, best)
    owner = game.owner(best, reached)
    explains_slide = owner is not None and points > 0 and reply.first_time("slide")
    counts = [counted(reply, game, hero) for hero in heroes]
    if explains_slide:
        counts[0] = english.heroes(reply.theme, best, reached)
    if WILD in game.dice and reply.first_time("wild"):
        key = "worth.counts" if reply.teach("wild") else "worth.counts-wild"
    else:
        key = "worth.all-five" if reached == DICE and points == DICE else "worth.counts"
    reply.say(key, counts=english.listed(counts, "or"))
    if explains_slide and owner is not None:
        numbers = {"space": english.number(reached), "points": english.number(points)}
        reply.say("worth.slides", owner=reply.name(owner), hero=reply.hero(best), **numbers)
