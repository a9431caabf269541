"""Telling a person's roll: what was kept, what came, and what it comes to."""

from voicegame.dialogue.advice import keep_choices, offered_choices
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.tell_dice import tell_throw, tell_worth
from voicegame.language import english
from voicegame.rules.dice import DICE, WILD, Face
from voicegame.rules.events import Rolled
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.scoring import TEAM, Target, count, legal_targets, paying_targets, worth


def tell_persons_roll(reply: Reply, rolled: Game, event: Rolled, aims: tuple[Target, ...]) -> None:
    _tell_dice(reply, event, aims)
    if not reply.game.rolls:  # there was one possible score, and it has been made
        _tell_only_score(reply, rolled)
        return
    told = [choice.aim for choice in offered_choices(reply.match.table)[: 1 if reply.brief else 2]]
    if (spent := _spent_hero(rolled)) is not None:
        reply.say("worth.spent", hero=reply.hero(spent))
    if event.roll == 1 and WILD in event.dice and len(set(told)) == 1 and not reply.brief:
        others = [choice.aim for choice in keep_choices(reply.match.table) if choice.aim not in told]
        told += [hero for hero in others if hero in event.dice][:1]  # who else the wild can be
    if set(told) == set(aims) and len(aims) == 1 and _number_is_enough(reply, rolled, event, aims[0]):
        _tell_progress(reply, rolled, aims[0], event)
    else:
        tell_worth(reply, rolled, told, all_told=not event.kept)
    if event.roll == ROLLS:
        reply.teach("last-roll")
    elif event.roll == 1:
        reply.teach("keeping")


def _number_is_enough(reply: Reply, game: Game, event: Rolled, aim: Target) -> bool:
    """Not when the hero went unnamed, or there is other news: a team, a rule, a hero who is spent."""
    if aim not in (game.dice[at] for at in event.kept) or not worth(game, aim) or TEAM in paying_targets(game):
        return False
    rules = {"wild"} if WILD in game.dice else set()
    rules |= {"slide"} if worth(game, aim) < count(game.dice, aim) else set()
    return reply.brief or (rules <= reply.talk.explained and _spent_hero(game) is None)


def _tell_dice(reply: Reply, rolled: Rolled, aims: tuple[Target, ...]) -> None:
    if rolled.roll == 1:
        tell_throw(reply, rolled.player, rolled.kept)
    elif not rolled.kept:
        tell_throw(reply, rolled.player, rolled.kept, "roll.all")
    elif aims == (TEAM,):
        tell_throw(reply, rolled.player, rolled.kept, "roll.for-team")
    else:
        kept = [rolled.dice[at] for at in rolled.kept]
        shown = [aim for aim in aims if aim in kept]
        heroes = [reply.theme.heroes[aim].plural if kept.count(aim) > 1 else reply.hero(aim) for aim in shown]
        named = english.listed(heroes) if heroes else english.dice(reply.theme.heroes, kept)
        tell_throw(reply, rolled.player, rolled.kept, "roll.keeping", kept=named)
    thrown = [face for at, face in enumerate(rolled.dice) if at not in rolled.kept]
    reply.say("roll.dice", dice=english.dice(reply.theme.heroes, thrown))
    if WILD in thrown:
        reply.sound("wild", 0)


def _tell_progress(reply: Reply, game: Game, hero: Target, rolled: Rolled) -> None:
    """How the hero who was just kept has fared. The name has been said, so the number is enough."""
    reached, points = count(game.dice, hero), worth(game, hero)
    key = "still" if reached == count(tuple(game.dice[at] for at in rolled.kept), hero) else "more"
    key = "all-five" if points == DICE else key if points == reached else f"{key}-sliding"
    reply.say(f"progress.{key}", reached=english.number(reached), points=english.number(points))


def _tell_only_score(reply: Reply, game: Game) -> None:
    """The last roll has left one way to score, which is about to be told."""
    target = legal_targets(game)[0]
    if not paying_targets(game):
        reply.say("worth.nothing")
    elif target == TEAM:
        reply.say("worth.counts", counts="a team")
    else:
        reply.say("worth.only-one", counts=english.heroes(reply.theme.heroes[target], count(game.dice, target)))


def _spent_hero(game: Game) -> Face | None:
    """A hero who is on most of the dice, but whom the player has scored."""
    return next((token.hero for token in game.tokens_of(game.player) if game.dice.count(token.hero) >= 3), None)
