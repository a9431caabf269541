"""What is news about a person's roll."""

from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.rolls import OnlyScore, Progress, Spent, Threw
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.turns.worth import tell_worth
from voicegame.rules.dice import WILD, Face
from voicegame.rules.events import Rolled
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.scoring import TEAM, Target, count, paying_targets, worth
from voicegame.table.advice import keep_choices, offered_choices


def tell_persons_roll(reply: Reply, rolled: Game, event: Rolled, aims: tuple[Target, ...]) -> None:
    reply.tell(Threw(event, aims))
    if not reply.game.rolls:  # there was one possible score, and it has been made
        reply.tell(OnlyScore(rolled))
        return
    told = [choice.aim for choice in offered_choices(reply.table)[: 1 if reply.brief else 2]]
    if (spent := _spent_hero(rolled)) is not None:
        reply.tell(Spent(spent))
    if event.roll == 1 and WILD in event.dice and len(set(told)) == 1 and not reply.brief:
        others = [choice.aim for choice in keep_choices(reply.table) if choice.aim not in told]
        told += [hero for hero in others if hero in event.dice][:1]  # who else the wild can be
    if set(told) == set(aims) and len(aims) == 1 and _number_is_enough(reply, rolled, event, aims[0]):
        reply.tell(Progress(rolled, aims[0], count(tuple(event.dice[at] for at in event.kept), aims[0])))
    else:
        tell_worth(reply, rolled, told, all_told=not event.kept)
    if event.roll == ROLLS:
        reply.teach(Subject.LAST_ROLL)
    elif event.roll == 1:
        reply.teach(Subject.KEEPING)


def _number_is_enough(reply: Reply, game: Game, event: Rolled, aim: Target) -> bool:
    """Not when the hero went unnamed, or there is other news: a team, a rule, a hero who is spent."""
    if aim not in (game.dice[at] for at in event.kept) or not worth(game, aim) or TEAM in paying_targets(game):
        return False
    rules = {Subject.WILD} if WILD in game.dice else set()
    rules |= {Subject.SLIDE} if worth(game, aim) < count(game.dice, aim) else set()
    return reply.brief or (rules <= reply.conversation.explained and _spent_hero(game) is None)


def _spent_hero(game: Game) -> Face | None:
    return next((token.hero for token in game.tokens_of(game.player) if game.dice.count(token.hero) >= 3), None)
