"""Every fact about dice, scores and advice is held against the board, by rules that are worked out afresh here."""

import inspect
from dataclasses import replace

import pytest

from tests.dialogue.random_games import exchanges
from voicegame.dialogue.facts import hints, rolls, scores
from voicegame.dialogue.facts.fact import Fact
from voicegame.dialogue.facts.hints import Why
from voicegame.dialogue.facts.rolls import DiceRemark, Growth, Tally
from voicegame.rules.dice import HEROES, WILD
from voicegame.rules.events import Rolled, TiebreakRolled


class Board:
    """The game as the dice left it, and as it stood when the fact was told."""

    def __init__(self, exchange, statement):
        self.events, self.after = exchange.reply.events, statement.match.table.game
        self.before = exchange.before.match.table.game
        self.rolled = next((event for event in self.events[::-1] if isinstance(event, Rolled)), None)
        self.game = self.after
        if self.rolled and not self.after.rolls:
            self.game = replace(self.before, dice=self.rolled.dice, rolls=self.rolled.roll)
        self.dice, self.wilds = self.game.dice, self.game.dice.count(WILD)
        self.needed = set(HEROES) - {token.hero for token in self.game.tokens if token.player == self.game.player}
        self.team = self.game.players > 1 and bool(self.game.pile) and all(self.dice.count(h) < 2 for h in HEROES)

    def free(self, hero):
        return {1, 2, 3, 4, 5} - {token.space for token in self.game.tokens if token.hero == hero}

    def tally(self, hero):
        count = self.dice.count(hero) + self.wilds
        return Tally(hero, count, max((space for space in self.free(hero) if space <= count), default=0))

    def shows(self, *tallies):
        return all(tally == self.tally(tally.hero) and tally.hero in self.needed for tally in tallies)

    def rivals(self, tally):
        return [self.tally(hero) for hero in self.needed - {tally.hero} if hero in self.dice]

    def pays_most(self, tally):
        return all(self.tally(hero).worth <= tally.worth for hero in self.needed)

    @property
    def paying(self):
        return [hero for hero in self.needed if self.tally(hero).worth]

    def total(self, player):
        spaces = sum(token.space for token in self.after.tokens if token.player == player)
        return spaces + sum(team.points for team in self.after.teams if team.player == player)

    def lead(self, player):
        return self.total(player) - max(self.total(rival) for rival in range(self.after.players) if rival != player)


def progress(fact, board):
    kept = [board.dice[at] for at in board.rolled.kept]
    gained = fact.tally.count - kept.count(fact.tally.hero) - kept.count(WILD)
    return board.shows(fact.tally) and {
        Growth.NEW_HERO: True,
        Growth.MORE: gained > 0,
        Growth.SAME: gained == 0,
        Growth.NEAR_MISS: (gained, fact.tally.count, board.rolled.roll) == (0, 4, 3),
    }[fact.change]  # fmt: skip


def wilds_join(fact, board):
    tallies = (*fact.tallies, *filter(None, [fact.next_best]))
    level = len({(tally.count, tally.worth) for tally in fact.tallies}) == 1
    return (
        fact.wilds == board.wilds > 0 and level and board.shows(*tallies) and all(t.hero in board.dice for t in tallies)
    )


def tiebreak_decided(fact, board):
    thrown = next(event for event in board.events if isinstance(event, TiebreakRolled))
    wilds = dict(zip(board.before.tied, (*board.before.tiebreak_wilds, thrown.dice.count(WILD)), strict=True))
    return fact.most == wilds.pop(board.after.winner) > fact.next_most == max(wilds.values())


def grows(tally, board):
    return board.game.rolls < 3 and max(board.free(tally.hero)) > tally.worth


def behind_with_last_token(tally, board):
    return board.game.tokens_left(board.game.player) == 1 and board.lead(board.game.player) + tally.worth <= 0


REASONS = {
    Why.LATER: lambda t, b: t is None,
    Why.NOBODY_NEEDED: lambda t, b: not b.wilds and not b.needed & set(b.dice),
    Why.WILDS_FIT_ANYBODY: lambda t, b: b.wilds > 0,
    Why.NEAR_TEAM: lambda t, b: len(set(b.dice) - {WILD}) + b.wilds >= 3,
    Why.ONLY_ONE_NEEDED: lambda t, b: not b.rivals(t) and grows(t, b),
    Why.MOST: lambda t, b: all(rival.count < t.count for rival in b.rivals(t)) and grows(t, b),
    Why.AS_MANY_AS_ANY: lambda t, b: all(rival.count <= t.count for rival in b.rivals(t)) and grows(t, b),
    Why.MORE_ROOM: lambda t, b: any(
        r.count > t.count and sum(b.free(r.hero)) < sum(b.free(t.hero)) for r in b.rivals(t)
    ),
    Why.NOT_ENOUGH_TO_WIN: lambda t, b: b.game.rules.equal_turns or behind_with_last_token(t, b),
    Why.TEAM: lambda t, b: b.team,
    Why.WINS: lambda t, b: b.game.tokens_left(b.game.player) == 1 and b.lead(b.game.player) + t.worth > 0,
    Why.ZERO: lambda t, b: not b.paying and not b.team,
    Why.TOP_OF_THE_ROW: lambda t, b: t.worth == max(b.free(t.hero)),
    Why.MOST_SPACES: lambda t, b: b.pays_most(t),
    Why.PLENTY: lambda t, b: t.worth == 4 and grows(t, b),
    Why.BEST_CHANCE: lambda t, b: b.game.players > 1,
    Why.BEST_TOTAL: lambda t, b: b.game.players == 1,
}
REMARKS = {
    DiceRemark.WILD_COUNTS_TOO: lambda board: WILD in board.game.dice,
    DiceRemark.NOTHING_FITS: lambda b: b.game.rolls == 3 and not b.paying and not b.team,
    DiceRemark.NEAR_TEAM: lambda b: not b.team,
    DiceRemark.ANY_HERO: lambda b: b.wilds == 5,
}
CHECKS = {
    rolls.Threw: lambda f, b: f.rolled in b.events and WILD not in f.passed_over,
    rolls.RobotThrew: lambda f, b: f.rolled in b.events,
    rolls.Yahtzee: lambda f, b: set(b.dice) | {WILD} == {f.face, WILD} and f.spent != (f.face in {*b.needed, WILD}),
    rolls.HeroCount: progress,
    rolls.WildsJoin: wilds_join,
    rolls.WildsStandIn: lambda f, b: b.shows(*f.tallies) and all(t.count == f.wilds == b.wilds for t in f.tallies),
    rolls.Counts: lambda f, b: b.shows(*f.tallies) and f.team <= b.team,
    rolls.Slides: lambda f, b: b.shows(f.tally) and b.game.owner(f.tally.hero, f.tally.count) == f.owner,
    rolls.TeamShown: lambda f, b: b.team and f.wilds == b.wilds,
    rolls.Missing: lambda f, b: set(f.heroes) == b.needed - set(b.dice) and f.wilds == b.wilds,
    rolls.OnlyScore: lambda f, b: b.shows(f.tally) and b.paying == [f.tally.hero] and not b.team,
    rolls.Spent: lambda f, b: f.hero in b.dice and f.hero not in b.needed,
    rolls.Recap: lambda f, b: b.game.rolls > 0,
    rolls.DiceRemark: lambda f, b: REMARKS[f](b),
    rolls.RobotKeeps: lambda f, b: all(f.dice.count(face) <= b.dice.count(face) for face in f.dice),
    rolls.RobotHas: lambda f, b: f.hero in b.needed and b.tally(f.hero).count > 0,
    scores.TokenPlaced: lambda f, b: f.scored in b.events,
    scores.TeamTaken: lambda f, b: f.team in b.events,
    scores.RunningTotal: lambda f, b: f.total == b.total(f.player) == b.before.total(f.player) + f.gained,
    scores.Comeback: lambda f, b: b.lead(f.player) > 0,
    scores.LastToken: lambda f, b: len(b.after.tokens_of(f.player)) == (3 if b.after.players == 4 else 4),
    scores.Tie: lambda f, b: all(b.lead(player) == 0 for player in f.players),
    scores.TiebreakThrow: lambda f, b: f.thrown in b.events,
    scores.TiebreakDecided: tiebreak_decided,
    scores.Finale: lambda f, b: f.over in b.events,
    hints.Because: lambda f, b: b.shows(*filter(None, [f.tally])) and REASONS[f.why](f.tally, b),
}
TESTED_ELSEWHERE = {rolls.DieMoved, scores.SoloBest}


@pytest.mark.parametrize("kind", CHECKS, ids=lambda kind: kind.__name__)
def test_a_fact_is_true_of_the_board(kind, runs):
    told = [(each, s) for each in exchanges(runs(56, 2000)) for s in each.reply.statements if isinstance(s.fact, kind)]
    assert told, "the games never brought it up"
    for exchange, statement in told:
        board = Board(exchange, statement)
        assert CHECKS[kind](statement.fact, board), (statement.fact, board.game)


def test_every_kind_of_fact_and_reason_has_a_check():
    classes = {kind for module in (rolls, scores, hints) for _, kind in inspect.getmembers(module, inspect.isclass)}
    assert {kind for kind in classes if issubclass(kind, Fact)} - {Fact} == {*CHECKS, *TESTED_ELSEWHERE}
    assert (set(REASONS), set(REMARKS)) == (set(Why), set(DiceRemark))
