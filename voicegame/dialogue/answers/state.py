"""Questions about how things stand and how to play, and feelings."""

from collections.abc import Callable

from voicegame.commands.command import Command, Verb
from voicegame.commands.topics import Topic
from voicegame.dialogue.answers.reasons import why
from voicegame.dialogue.facts.answers import Answer, Card, TakenSpaces
from voicegame.dialogue.facts.fact import Fact
from voicegame.dialogue.facts.rolls import Recap
from voicegame.dialogue.facts.standing import Explained, HowGood, HowMany, Needs, Situation, SoundsExplained
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.understanding.obvious import points
from voicegame.rules.dice import WILD
from voicegame.strategy.plain import ranked_scores

Handler = Callable[[Reply, Command], None]


def _telling(*facts: Fact) -> Handler:
    return lambda reply, _: reply.tell(*facts)


def _asker(reply: Reply) -> int:
    """Whoever is to play, unless that is the robot."""
    return 0 if reply.match.lineup.is_robot(reply.game.player) else reply.game.player


def _card(reply: Reply, command: Command) -> None:
    player = _asker(reply) if command.number is None else command.number - 1
    if player in range(reply.game.players):
        reply.tell(Card(player), Needs(player))
    else:
        reply.tell(Explained(Topic.COLOURS))


def _status(reply: Reply, _: Command) -> None:
    game = reply.game
    if game.over:
        reply.tell(Situation.WINNER, Answer.TOTALS)
    elif game.rolls:
        reply.tell(Answer.TOTALS, Needs(game.player), Recap())
    else:
        reply.tell(Answer.TOTALS, Needs(game.player))  # the prompt says whose turn it is


def _options(reply: Reply, _: Command) -> None:
    reply.tell(Answer.EVERY_SCORE if reply.game.rolls else Needs(_asker(reply)))


def _how_many(reply: Reply, command: Command) -> None:
    faces = [pick.face for pick in command.picks]
    reply.tell(*(map(HowMany, faces) if reply.game.rolls else [TakenSpaces(tuple(faces[:1]))]))


def _how_good(reply: Reply, _: Command) -> None:
    best = next(iter(ranked_scores(reply.game, reply.table.aim)), None) if reply.game.rolls else None
    reply.tell(HowGood(best, 0 if best is None else points(reply.game, best)))


def _explain(reply: Reply, command: Command) -> None:
    face = command.picks[0].face if command.picks else None
    reply.tell(Explained(Topic.WILD) if face == WILD else Explained(Topic(command.topic), face))


ABOUT_PLAYING: dict[Verb, Handler] = {
    Verb.HELP: _telling(Answer.HELP),
    Verb.RULES: _telling(Answer.RULES),
    Verb.SOUNDS: _telling(SoundsExplained()),
    Verb.EXPLAIN: _explain,
}
ABOUT_THE_GAME: dict[Verb, Handler] = {
    Verb.DICE: _telling(Answer.DICE),
    Verb.SCORES: _telling(Answer.TOTALS),
    Verb.TURN: _telling(Answer.TURN),
    Verb.ROLLS_LEFT: _telling(Situation.ROLLS_LEFT),
    Verb.KEEPING: _telling(Situation.KEEPING),
    Verb.RECAP: _telling(Situation.LAST_MOVE),
    Verb.TEAM_TOKENS: _telling(Situation.TEAM_TOKENS),
    Verb.HOW_LONG: _telling(Situation.TURNS_LEFT),
    Verb.WINNER: _telling(Situation.WINNER),
    Verb.SPACES: lambda reply, command: reply.tell(TakenSpaces(tuple(pick.face for pick in command.picks))),
    Verb.CARD: _card,
    Verb.STATUS: _status,
    Verb.OPTIONS: _options,
    Verb.HOW_MANY: _how_many,
    Verb.HOW_GOOD: _how_good,
    Verb.WHY: why,
}
