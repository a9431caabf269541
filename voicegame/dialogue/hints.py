"""The best move, and the reason for it in a child's words."""

from voicegame.commands.command import Command, Verb
from voicegame.commands.moment import Expect
from voicegame.dialogue.advice import Choice, best_choice
from voicegame.dialogue.answers import tell_every_score
from voicegame.dialogue.prompts import ask_to_choose
from voicegame.dialogue.reply import Reply
from voicegame.language import english
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.scoring import TEAM, count, paying_targets, worth


def hint(reply: Reply, _: Command) -> None:
    if reply.talk.expect is not Expect.CHOICE or reply.talk.robots_turn:
        reply.say("hint.later")
        return
    game, best = reply.game, best_choice(reply.match.table)
    tell_every_score(reply)
    values = {}
    if best.aim is not None and best.aim != TEAM:
        values = {
            "hero": reply.hero(best.aim),
            "have": english.heroes(reply.theme.heroes[best.aim], count(game.dice, best.aim)),
            "spaces": english.amount(worth(game, best.aim), "space"),
        }
    reply.say(f"hint.{_reason(game, best)}", **values)
    if TEAM in paying_targets(game) and best.aim != TEAM:
        reply.say("hint.not-the-team")
    ask_to_choose(reply, [best])


def _reason(game: Game, best: Choice) -> str:
    if best.aim is None:
        return "fresh-dice" if best.command.verb is Verb.ROLL_ALL else "mixture"
    if best.aim == TEAM:
        return "team" if best.scores else "near-team"
    rivals = [hero for hero in game.open_heroes(game.player) if hero != best.aim]
    if not best.scores:
        fewer = any(count(game.dice, hero) > count(game.dice, best.aim) for hero in rivals)
        return "more-room" if fewer else "could-get-more"
    if not worth(game, best.aim):
        return "zero"
    if any(worth(game, hero) > worth(game, best.aim) for hero in rivals):
        return "saves-a-row"
    return "most-spaces" if game.rolls == ROLLS else "good-enough"
