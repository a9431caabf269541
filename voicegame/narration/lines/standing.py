"""How things stand, a sentence or two at a time."""

from voicegame.dialogue.facts.evening import WhereTheVillainIs
from voicegame.dialogue.facts.standing import HowGood, HowMany, Needs, Situation
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.narration.telling import Telling, tell
from voicegame.rules.dice import HEROES, WILD
from voicegame.rules.game import ROLLS
from voicegame.rules.scoring import TEAM, count

_GREAT, _GOOD = 4, 3  # spaces


@tell.register
def _standing(fact: Situation, telling: Telling) -> None:
    _ANSWERS[fact](telling)


@tell.register
def _needs(fact: Needs, telling: Telling) -> None:
    if needed := telling.game.open_heroes(fact.player):
        key = "answer.needs-all" if len(needed) == len(HEROES) else "answer.needs"
        telling.say(key, name=telling.name(fact.player), heroes=english.listed(map(telling.hero, needed)))


@tell.register
def _how_many(fact: HowMany, telling: Telling) -> None:
    dice = telling.game.dice
    if fact.face not in dice:
        telling.say("state.none", hero=telling.hero(fact.face))
        return
    telling.say("state.showing", heroes=telling.heroes(fact.face, dice.count(fact.face)))
    if fact.face != WILD and WILD in dice:
        telling.say("state.with-wilds", count=english.number(count(dice, fact.face)))


@tell.register
def _how_good(fact: HowGood, telling: Telling) -> None:
    game = telling.game
    if not game.rolls:
        telling.say("state.doing-well")
    elif fact.best is None or fact.points < _GOOD:
        telling.say("state.a-start" if game.rolls < ROLLS else "state.every-bit")
    else:
        what = part("team") if fact.best == TEAM else telling.heroes(fact.best, count(game.dice, fact.best))
        telling.say("state.great" if fact.points >= _GREAT else "state.good", what=what)


def rolls_left(telling: Telling) -> None:
    left = ROLLS - telling.game.rolls
    telling.say("answer.rolls-left" if left else "answer.no-rolls-left", rolls=english.amount(left, "roll"))


def _keeping(telling: Telling) -> None:
    table = telling.match.table
    if table.held and table.game.rolls:
        telling.say("state.keeping", dice=telling.dice([table.game.dice[at] for at in table.held]))
    else:
        telling.say("state.keeping-nothing")


def _last_move(telling: Telling) -> None:
    """A person's last move and all that followed it, read from the table, so it outlasts a restart."""
    game, moves = telling.game, telling.match.moves
    if not moves:
        telling.say("state.nothing-yet")
        return
    before = moves[-1].game
    gains = [(token.player, telling.hero(token.hero), token.space) for token in game.tokens[len(before.tokens) :]]
    gains += [(team.player, part("team"), team.points) for team in game.teams[len(before.teams) :]]
    for player, what, points in sorted(gains, key=lambda gain: (gain[0] - before.player) % game.players):
        key = "state.scored" if points else "state.scored-zero"
        telling.say(key, name=telling.name(player), what=what, points=english.number(points))
    if game.rolls:
        telling.say("answer.has-dice", name=telling.name(game.player), dice=telling.dice(game.dice))
    elif game.over:
        _winner(telling)
    elif not gains and before.tied:
        telling.say(
            "answer.has-dice", name=telling.name(before.player), dice=telling.dice(telling.match.table.last_dice)
        )
    elif not gains:
        telling.say("state.passed", name=telling.name(game.player))


def _team_tokens(telling: Telling) -> None:
    left = len(telling.game.pile)
    if telling.game.players == 1 or not left:
        telling.say("refuse.no-team-tokens" if telling.game.players > 1 else "refuse.no-teams-alone")
    else:
        telling.say("state.teams-left" if left > 1 else "state.team-left", count=english.number(left))


def _turns_left(telling: Telling) -> None:
    game = telling.game
    turns = 1 if game.last_round else max(min(map(game.tokens_left, game.turn_order)), 1)
    if game.over:
        telling.say("refuse.game-over")
    elif game.tied:
        telling.say("state.tiebreak-left")
    elif game.players > 1 and turns <= 1:
        telling.say("state.last-round" if game.last_round else "state.last-turns")
    else:
        telling.say(
            "state.turns-left" if game.players > 1 else "state.turns-left-alone", turns=english.amount(turns, "turn")
        )


def _winner(telling: Telling) -> None:
    game = telling.game
    most = max(map(game.total, game.turn_order))
    leaders = [telling.name(player) for player in game.turn_order if game.total(player) == most]
    spaces = english.amount(most, "space")
    if game.rules.together:
        tell(WhereTheVillainIs(), telling)
    elif game.players == 1:
        telling.say("state.ended-alone" if game.over else "state.alone", spaces=spaces)
    elif game.winner is not None:
        key = "state.winner" if len(leaders) == 1 else "state.winner-by-tiebreak"
        telling.say(key, name=telling.name(game.winner), spaces=spaces)
    elif len(leaders) == 1:
        telling.say("state.leader", name=leaders[0], spaces=spaces)
    else:
        telling.say("state.level" if most else "state.level-at-nothing", names=english.listed(leaders), spaces=spaces)


_ANSWERS = {
    Situation.ROLLS_LEFT: rolls_left,
    Situation.KEEPING: _keeping,
    Situation.LAST_MOVE: _last_move,
    Situation.TEAM_TOKENS: _team_tokens,
    Situation.TURNS_LEFT: _turns_left,
    Situation.WINNER: _winner,
}
