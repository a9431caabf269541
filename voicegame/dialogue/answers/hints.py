"""A hint, which is the solver's move, and the reason for any advice."""

from voicegame.commands.command import Command
from voicegame.commands.moment import Expect
from voicegame.dialogue.advising import standing_advice
from voicegame.dialogue.conversation import Trouble
from voicegame.dialogue.facts.answers import Answer
from voicegame.dialogue.facts.hints import Because, Why
from voicegame.dialogue.facts.rolls import Tally
from voicegame.dialogue.house.counting import help_to_count
from voicegame.dialogue.prompts import ask_to_choose
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import ChildCounts, WhichToScore
from voicegame.rules.dice import DICE, WILD, Face
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.moves import Throw
from voicegame.rules.scoring import TEAM, count, paying_targets, worth
from voicegame.strategy.plain import PLENTY, can_grow, ends_without_winning, promise, ranked_keeps, wins_at_once
from voicegame.table.advice import Choice, best_choice, solvers_choice


def hint(reply: Reply, _: Command) -> None:
    if reply.conversation.expect is Expect.DICE:
        reply.trouble = Trouble(misses=1)  # so they are led through the dice
        return
    if isinstance(count := reply.state.awaited, ChildCounts):
        help_to_count(reply, count)
        return
    if reply.conversation.expect is not Expect.CHOICE or reply.conversation.robots_turn:
        reply.tell(Because(Why.LATER))
        return
    reply.tell(Answer.EVERY_SCORE)
    _recommend(reply, solvers_choice(reply.table), hinted=True)


def explain_advice(reply: Reply) -> None:
    """The answer to "why?", with a person's dice on the table."""
    plain = best_choice(reply.table)
    advice = standing_advice(reply.conversation) or plain
    _recommend(reply, advice, hinted=advice != plain)


def _recommend(reply: Reply, choice: Choice, hinted: bool) -> None:
    game, hero = reply.game, None if choice.aim == TEAM else choice.aim
    why = _reason(game, choice) or (Why.BEST_TOTAL if game.players == 1 or game.rules.together else Why.BEST_CHANCE)
    rival = _most_shown(game) if why is Why.MORE_ROOM else None
    reply.tell(Because(why, None if hero is None else Tally.of(game, hero), rival, hinted))
    if not choice.scores:
        reply.close(WhichToScore)  # a name alone now answers this question
    ask_to_choose(reply, [choice.command])


def _reason(game: Game, choice: Choice) -> Why | None:
    if not isinstance(choice.move, Throw):
        return Why.TEAM if choice.move.target == TEAM else _reason_to_score(game, choice.move.target)
    if choice.aim == TEAM:
        return Why.NEAR_TEAM if len(choice.move.kept) >= DICE - 2 else None
    if TEAM in paying_targets(game) and (choice.aim is None or worth(game, choice.aim) < PLENTY):
        return None  # only the solver can say why a team is let go
    if choice.aim is not None:
        return _reason_to_keep(game, choice.aim)
    kept = {game.dice[at] for at in choice.move.kept}
    if kept == {WILD}:
        return Why.WILDS_FIT_ANYBODY
    return Why.NOBODY_NEEDED if not kept and not ranked_keeps(game) and WILD not in game.dice else None


def _reason_to_keep(game: Game, hero: Face) -> Why | None:
    if not can_grow(game, hero):
        return None
    if worth(game, hero) >= PLENTY and ends_without_winning(game, hero):
        return Why.NOT_ENOUGH_TO_WIN
    rivals = [count(game.dice, rival) for rival in ranked_keeps(game) if rival != hero]
    if not rivals:
        return Why.ONLY_ONE_NEEDED
    if count(game.dice, hero) >= max(rivals):
        return Why.MOST if count(game.dice, hero) > max(rivals) else Why.AS_MANY_AS_ANY
    most = _most_shown(game)
    roomier = promise(game, hero) > promise(game, most) and sum(game.free_spaces(hero)) > sum(game.free_spaces(most))
    return Why.MORE_ROOM if roomier else None


def _reason_to_score(game: Game, hero: Face) -> Why | None:
    points = worth(game, hero)
    if not points:
        return Why.ZERO
    if wins_at_once(game, hero):
        return Why.WINS
    if any(worth(game, rival) > points for rival in game.open_heroes(game.player)):
        return None
    if game.rolls == ROLLS:
        return Why.MOST_SPACES
    if not can_grow(game, hero):
        return Why.TOP_OF_THE_ROW
    return Why.PLENTY if points >= PLENTY else None


def _most_shown(game: Game) -> Face:
    return max(ranked_keeps(game), key=game.dice.count)
