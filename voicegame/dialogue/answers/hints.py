"""The best move, and the reason for it."""

from voicegame.commands.command import Command, Verb
from voicegame.commands.moment import Expect
from voicegame.dialogue.facts.answers import Answer
from voicegame.dialogue.facts.hints import Because, Why
from voicegame.dialogue.prompts import ask_to_choose
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import WhichToScore
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.scoring import TEAM, count, paying_targets, worth
from voicegame.table.advice import Choice, best_choice


def hint(reply: Reply, _: Command) -> None:
    if reply.conversation.expect is not Expect.CHOICE or reply.conversation.robots_turn:
        reply.tell(Because(Why.LATER))
        return
    game, best = reply.game, best_choice(reply.table)
    reply.tell(Answer.EVERY_SCORE, Because(_reason(game, best), best.aim))
    if TEAM in paying_targets(game) and best.aim != TEAM:
        reply.tell(Because(Why.NOT_THE_TEAM))
    if not best.scores:
        reply.close(WhichToScore)  # a name alone now answers the hint
    ask_to_choose(reply, [best.command])


def _reason(game: Game, best: Choice) -> Why:
    if best.aim is None:
        return Why.FRESH_DICE if best.command.verb is Verb.ROLL_ALL else Why.MIXTURE
    if best.aim == TEAM:
        return Why.TEAM if best.scores else Why.NEAR_TEAM
    rivals = [hero for hero in game.open_heroes(game.player) if hero != best.aim]
    if not best.scores:
        fewer = any(count(game.dice, hero) > count(game.dice, best.aim) for hero in rivals)
        return Why.MORE_ROOM if fewer else Why.COULD_GET_MORE
    if not worth(game, best.aim):
        return Why.ZERO
    if any(worth(game, hero) > worth(game, best.aim) for hero in rivals):
        return Why.SAVES_A_ROW
    return Why.MOST_SPACES if game.rolls == ROLLS else Why.GOOD_ENOUGH
