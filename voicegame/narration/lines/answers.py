"""How things stand, and how to play."""

from voicegame.dialogue.facts.answers import Answer, Card, TakenSpaces
from voicegame.dialogue.facts.evening import WhereTheVillainIs
from voicegame.dialogue.facts.rolls import Recap
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.narration.lines.standing import rolls_left
from voicegame.narration.lines.worth import counted
from voicegame.narration.telling import Telling, tell
from voicegame.rules.dice import HEROES, WILD, Face
from voicegame.rules.game import ROLLS, SPACES, Game
from voicegame.rules.scoring import paying_targets, worth
from voicegame.strategy.plain import ranked_scores


@tell.register
def _answer(fact: Answer, telling: Telling) -> None:
    _ANSWERS[fact](telling)


@tell.register
def _recap(_: Recap, telling: Telling) -> None:
    telling.say("answer.has-dice", name=telling.name(telling.game.player), dice=telling.dice(telling.game.dice))
    rolls_left(telling)


@tell.register
def _card(fact: Card, telling: Telling) -> None:
    game, player, name = telling.game, fact.player, telling.name(fact.player)
    gains = [(telling.hero(token.hero), token.space) for token in game.tokens_of(player)]
    gains += [(part("team"), points) for points in game.teams_of(player)]
    if game.spaces_given(player):
        gains.insert(0, (part("a-head-start"), game.spaces_given(player)))
    if gains:
        scored = english.listed(part("scored", what=what, points=english.number(points)) for what, points in gains)
        telling.say("answer.card", name=name, scored=scored, spaces=english.amount(game.total(player), "space"))
    else:
        telling.say("state.no-score-yet", name=name)


@tell.register
def _taken_spaces(fact: TakenSpaces, telling: Telling) -> None:
    """Few spaces are ever taken, so those are the ones to name."""
    if WILD in fact.faces:
        telling.say("answer.wild-has-no-row")
        return
    rows = {hero: places for hero in fact.faces or HEROES if (places := _places(telling, hero))}
    for hero, places in rows.items():
        telling.say("state.taken", hero=telling.hero(hero), places=english.listed(places))
    if rows:
        telling.say("state.rest-free")
    elif fact.faces:
        telling.say("state.row-free", hero=telling.hero(fact.faces[0]))
    else:
        telling.say("state.all-free")


def _places(telling: Telling, hero: Face) -> list[str]:
    owners = ((telling.game.owner(hero, space), english.number(space)) for space in SPACES)
    return [part("on-space", name=telling.name(owner), space=space) for owner, space in owners if owner is not None]


def _dice(telling: Telling) -> None:
    table, game = telling.match.table, telling.game
    if not game.rolls:
        last = telling.dice(table.last_dice) if table.last_dice else ""
        telling.say("answer.last-dice" if last else "answer.no-dice", dice=last)
        return
    telling.say("answer.dice", dice=telling.dice(game.dice))
    if table.held and game.rolls < ROLLS:
        telling.say("answer.held", dice=telling.dice([game.dice[at] for at in table.held]))
    _every_score(telling)
    rolls_left(telling)


def _every_score(telling: Telling) -> None:
    game = telling.game
    if paying := ranked_scores(game, telling.match.table.aim) if paying_targets(game) else []:
        alike = _only_wilds_count_for(game)
        scores = [counted(telling, game, target) for target in paying if target not in alike]
        if scores:
            telling.say("answer.can-score", scores=english.listed(scores, "or"))
        if alike:
            key = "answer.any-other" if len(alike) < len(game.open_heroes(game.player)) else "answer.any-hero"
            telling.say(key, points=english.number(worth(game, alike[0])))
    elif game.rolls == ROLLS:
        telling.say("answer.zeros", heroes=english.listed(map(telling.hero, game.open_heroes(game.player)), "or"))
    else:
        telling.say("refuse.nothing-yet")


def _only_wilds_count_for(game: Game) -> list[Face]:
    """The heroes whom no die shows, if there are several and they are worth the same: one sentence tells them all."""
    absent = [hero for hero in game.open_heroes(game.player) if hero not in game.dice]
    worths = {worth(game, hero) for hero in absent}
    return absent if len(absent) > 1 and len(worths) == 1 and 0 not in worths else []


def _totals(telling: Telling) -> None:
    for player, total in enumerate(telling.game.totals):
        telling.say("answer.total", name=telling.name(player), spaces=english.amount(total, "space"))
    if telling.game.rules.together:
        tell(WhereTheVillainIs(), telling)


def _turn(telling: Telling) -> None:
    game = telling.game
    if game.won is not None:
        tell(WhereTheVillainIs(), telling)
        return
    key = "answer.over" if game.over else "answer.tiebreak" if game.tied else "answer.turn"
    telling.say(key, name=telling.name(game.player))
    if game.rolls:
        rolls_left(telling)


def _help(telling: Telling) -> None:
    telling.say("help.playing" if telling.started else "help.setup")
    telling.say("help.more")


def _rules(telling: Telling) -> None:
    alone = telling.started and telling.game.players == 1
    for subject in ("rolling", "wild", "scoring", *["others"] * (not alone)):
        telling.say(f"rules.{subject}")
    together = telling.started and telling.game.rules.together
    telling.say("villain.rule" if together else "rules.alone" if alone else "rules.winning")


_ANSWERS = {
    Answer.DICE: _dice,
    Answer.EVERY_SCORE: _every_score,
    Answer.TOTALS: _totals,
    Answer.TURN: _turn,
    Answer.HELP: _help,
    Answer.RULES: _rules,
}
