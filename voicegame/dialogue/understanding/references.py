"""Words that point: "that one", "not Storm", "all done". Each is resolved against the dice and the last question."""

from collections.abc import Callable

from voicegame.commands.command import Command, Pick, Verb
from voicegame.commands.topics import Topic
from voicegame.dialogue.facts.understanding import Admired, Comment
from voicegame.dialogue.understanding.meaning import Meaning, perhaps
from voicegame.dialogue.understanding.obvious import complete, going_for, points, ranked_heroes, scoring
from voicegame.dialogue.understanding.turn import SCORE_SOMETHING, Turn
from voicegame.rules.dice import DICE, WILD
from voicegame.rules.game import ROLLS
from voicegame.rules.scoring import TEAM, count, five_of_a_kind
from voicegame.strategy.plain import PLENTY, ranked_scores
from voicegame.table.advice import ROLL
from voicegame.table.intent import is_allowed


def resolve(turn: Turn, command: Command) -> Meaning:
    return _RESOLVERS[command.verb](turn, command)


def _pointed_at(turn: Turn, place: int) -> Meaning:
    """Between rolling and scoring, "the last one" may as well be a die."""
    return Meaning(turn.offered[place], sure=len({choice.verb for choice in turn.said}) == 1)


def _last_one(turn: Turn, _: Command) -> Meaning:
    """With four dice kept, it is the fifth."""
    return Meaning(ROLL) if ROLL in turn.said and turn.throws_one(ROLL) else _pointed_at(turn, -1)


def _other_one(turn: Turn, _: Command) -> Meaning:
    best, *others = turn.alternatives()
    return (
        Meaning(others[0], sure=others[0] in turn.said and others[0].verb is best.verb)
        if others
        else perhaps(best, Comment.ONLY_CHOICE)
    )


def _both(turn: Turn, _: Command) -> Meaning:
    if len(turn.offered) > 1 and all(choice.verb is Verb.KEEP for choice in turn.offered):
        return Meaning(Command(Verb.KEEP, tuple(pick for choice in turn.offered for pick in choice.picks)))
    return perhaps(turn.offered[-1], Comment.ONE_AT_A_TIME)


def _all(turn: Turn, _: Command) -> Meaning:
    """To keep them all, or to roll them all? The dice say which is likelier, and the game asks."""
    heroes = ranked_heroes(turn.table)
    if complete(turn.game) is not None or turn.game.rolls == ROLLS or turn.game.dice.count(WILD) == DICE:
        return perhaps(turn.best_score())
    if heroes and count(turn.game.dice, heroes[0]) >= PLENTY - 1:
        return perhaps(going_for(turn.table, heroes[0]))
    return perhaps(Command(Verb.ROLL_ALL))


def _keep_all(turn: Turn, _: Command) -> Meaning:
    return Meaning(turn.best_score(), sure=complete(turn.game) is not None)


def _avoid(turn: Turn, command: Command) -> Meaning:
    unwanted = {pick.face for pick in command.picks}

    def is_unwanted(choice: Command) -> bool:
        about = {pick.face for pick in choice.picks}
        return turn.table.aim in unwanted if choice == ROLL else not unwanted.isdisjoint(about)

    left = [choice for choice in turn.alternatives() if not is_unwanted(choice)]
    if not left:
        return perhaps(Command(Verb.ROLL_ALL)) if turn.game.rolls < ROLLS else Meaning(SCORE_SOMETHING)
    return Meaning(left[0], sure=left[0] in turn.offered and any(map(is_unwanted, turn.offered)))


def wish_for(turn: Turn, command: Command) -> Meaning:
    """ "I like Hulk", "come on Hulk!": never obeyed at once."""
    heroes = tuple(Pick(pick.face) for pick in command.picks if pick.face != WILD)
    if not heroes:
        return Meaning(Command(Verb.HOW_MANY, (Pick(WILD),)))
    move = going_for(turn.table, heroes[0].face) if len(heroes) == 1 else Command(Verb.KEEP, heroes)
    return perhaps(move) if is_allowed(turn.table, move) else Meaning(Command(Verb.HOW_MANY, heroes))


def _got(turn: Turn, command: Command) -> Meaning:
    """A child who tells what the dice show is cheered, and asked about the move that follows from it."""
    named = [pick.face for pick in command.picks]
    heroes = [hero for hero in ranked_heroes(turn.table) if hero in named or not named]
    heroes.sort(key=lambda hero: count(turn.game.dice, hero) != command.number)
    if not named and complete(turn.game) == TEAM:
        return perhaps(scoring(TEAM))
    if not heroes:
        return Meaning(Command(Verb.HOW_MANY, command.picks) if named else Command(Verb.DICE))
    hero, have = heroes[0], count(turn.game.dice, heroes[0])
    wants_more = any(pick.count == 1 for pick in command.picks)  # "one more Hulk"
    move = scoring(hero) if have >= PLENTY and not wants_more else going_for(turn.table, hero)
    return perhaps(move, Admired(hero)) if is_allowed(turn.table, move) else Meaning(Command(Verb.OPTIONS))


def _want(turn: Turn, command: Command) -> Meaning:
    """ "I want three" picks the hero that there are three of. "I want five" hopes for more."""
    heroes, dice = ranked_heroes(turn.table), turn.game.dice
    if not heroes:
        return perhaps(turn.advised())
    matching = [hero for hero in heroes if count(dice, hero) == command.number]
    if matching and count(dice, matching[0]) >= PLENTY:
        return Meaning(scoring(matching[0]), sure=turn.game.rolls == ROLLS or command.number == DICE)
    if matching:
        return Meaning(going_for(turn.table, matching[0]), sure=len(matching) == 1)
    hopes = (command.number or DICE) > count(dice, heroes[0])
    if hopes and turn.game.rolls == ROLLS:
        return Meaning(ROLL)  # which is refused, with the reason
    alone_ahead = len(heroes) == 1 or count(dice, heroes[0]) > count(dice, heroes[1])
    return Meaning(going_for(turn.table, heroes[0]), sure=hopes and alone_ahead)


def _done(turn: Turn, _: Command) -> Meaning:
    best = [points(turn.game, target) for target in ranked_scores(turn.game, turn.table.aim)[:2]]
    plain = bool(best) and best[0] > max(best[1:], default=0) and (best[0] >= PLENTY or turn.game.rolls == ROLLS)
    return Meaning(turn.best_score(), sure=plain or not best)


def _yahtzee(turn: Turn, _: Command) -> Meaning:
    if (face := five_of_a_kind(turn.game.dice)) is None:
        return Meaning(Command(Verb.EXPLAIN, topic=Topic.YAHTZEE))
    return Meaning(Command(Verb.SCORE, (Pick(face),)))


_RESOLVERS: dict[Verb, Callable[[Turn, Command], Meaning]] = {
    Verb.THAT_ONE: lambda turn, _: _pointed_at(turn, -1),
    Verb.FIRST_ONE: lambda turn, _: _pointed_at(turn, 0),
    Verb.LAST_ONE: _last_one,
    Verb.OTHER_ONE: _other_one,
    Verb.BOTH: _both,
    Verb.ALL: _all,
    Verb.KEEP_ALL: _keep_all,
    Verb.AVOID: _avoid,
    Verb.LIKE: wish_for,
    Verb.GOT: _got,
    Verb.WANT: _want,
    Verb.DONE: _done,
    Verb.AGAIN: lambda turn, _: Meaning(ROLL),
    Verb.ME: lambda turn, _: perhaps(turn.offered[-1]),
    Verb.YOU_CHOOSE: lambda turn, _: perhaps(turn.offered[-1], Comment.MY_PICK),
    Verb.YAHTZEE: _yahtzee,
}
