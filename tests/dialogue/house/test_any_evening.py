"""Random mixes of moves, house rules, changes of seats, the parents' page, undo and restarts."""

import random
from collections import Counter
from copy import copy
from dataclasses import replace

import pytest

from tests.dialogue.family import Family
from voicegame.commands.command import SWITCHES
from voicegame.commands.notation import plain_verb
from voicegame.dialogue.adjusting import adjust_player, adjust_settings, settings_in_force
from voicegame.dialogue.facts.house import About, HeadStart, HouseRemark, LastRound, PlayerNews, RuleSet
from voicegame.dialogue.inputs import Adjusted
from voicegame.dialogue.setup.old_games import reopen
from voicegame.dialogue.states import FairPlayOffer, Gathering, ResumeOffer
from voicegame.family.lineup import COLOURS
from voicegame.rules.house_rules import RULES
from voicegame.storage import players_format, save_format
from voicegame.storage.settings_format import settings_from, values_of
from voicegame.table.old_game import OldGame
from voicegame.views.board.scenes.drawing import scene_of
from voicegame.views.parents.controls import described_controls
from voicegame.views.parents.players import described_players

HEROES = ["hulk", "storm", "wolverine", "captain-america", "spider-girl"]
SEATED = ["starter", "head start", "leave game", "leave game", "come back", "come back"]
OTHERS = [
    "join game",
    "two more games",
    "no bedtime",
    "no head start",
    "last round",
    "robot on",
    "robot off",
    "skip turn",
]


def lasting(now):
    """All that a family could notice later. A lesson that was heard stays heard."""
    players = {player.name: replace(player, lessons=frozenset()) for player in now.settings.roster.players}
    players = {name: player for name, player in players.items() if player != type(player)(name)}
    settings = replace(now.settings, lessons=frozenset(), roster=now.settings.roster.results)
    return now.shown_match, now.next_rules, settings, players


def aside(family):
    """A copy to try something on."""
    other = copy(family)
    other.replies = []
    return other


class Evening:
    def __init__(self, seed):
        self.chance, self.old_games, self.guests = random.Random(seed), [], 0
        people = self.chance.choice([None, None, 1, 2, 3, 4])
        self.family = Family(people, seed=seed, **self.chance.choice([{}, {}, {"equal_turns": True}]))

    @property
    def now(self):
        return self.family.conversation

    def step(self):
        steps = [self.move, self.ask, self.undo, self.set_rule, self.edit_player, self.introduce, self.restart]
        step = self.chance.choices([*steps, self.go_back, self.step_out], [50, 22, 8, 4, 4, 2, 3, 1, 3])[0]
        self.family.replies.clear()
        step()
        for reply in self.family.replies:
            check_announcements(reply)
        check_views(self.now)
        check_records(self.now.settings.roster)

    def move(self):
        if not self.now.playing:
            self.family.say(self.chance.choice(["yes", "yes", "yes", "no", "1", "2", "3"]))
            if self.family.conversation.quits:
                self.restart()
        elif self.family.game.rolls:
            self.undoably(self.chance.choice(["score", "score", "score", "keep"]) + " " + self.chance.choice(HEROES))
        else:
            dice = " ".join(self.chance.choices(HEROES, k=5))
            self.undoably(f"rolled {dice}" if self.now.match.real_dice else "roll")

    def ask(self):
        seated = f"{self.chance.choice(SEATED)} {self.chance.randint(1, 4)}"
        switched = plain_verb(self.chance.choice(list(SWITCHES)))
        self.undoably(self.chance.choice([seated, seated, switched, switched, self.chance.choice(OTHERS)]))

    def undoably(self, line):
        before = self.now
        self.family.say(line)
        calling = any(now.match and now.match.table.cup and now.match.table.cup.filled for now in (before, self.now))
        hurried = before.robots_turn and self.now.match.table.chance != before.match.table.chance
        if lasting(self.now) != lasting(before) and not (calling or hurried or self.family.reply.begins):
            trial = aside(self.family)
            trial.give(trial.input_for("undo"), robot_plays=False)
            assert lasting(trial.conversation) == lasting(before), line

    def undo(self):
        before = self.now
        self.family.say("undo")
        if before.match and before.match.history and before.match.history[-1].moved:
            assert self.now.settings.rules == before.settings.rules
            assert head_starts(self.now) == head_starts(before)

    def on_the_page(self, change, view):
        """No number of undos changes what the page then shows."""
        self.family.give(Adjusted(change))
        trial = aside(self.family)
        for _ in range(6):
            trial.say("undo")
            assert view(trial.conversation) == view(self.now)

    def set_rule(self):
        rule = self.chance.choice(list(RULES))
        on = not self.now.rules[rule]
        self.on_the_page(
            lambda reply: adjust_settings(reply, lambda now: replace(now, rules=now.rules | {rule: on})),
            lambda now: (now.rules[rule], now.next_rules[rule]),
        )
        assert self.now.rules[rule] == self.now.next_rules[rule] == on

    def edit_player(self):
        if players := self.now.settings.roster.players:
            known, self.guests = self.chance.choice(players), self.guests + 1
            changes = {"head_start": (known.head_start + self.chance.randint(1, 5)) % 6}
            changes |= self.chance.choice([{}, {"name": f"Kim {self.guests}"}])
            changes |= {"colour": self.chance.choice(COLOURS)} if known.named else {}
            self.on_the_page(
                lambda reply: adjust_player(reply, known.name, lambda player: replace(player, **changes)),
                lambda now: now.settings.roster.player(changes.get("name", known.name)).head_start,
            )

    def introduce(self):
        if self.now.playing:
            seat, before = self.family.game.player, self.now
            self.family.say(f"i want to be {self.chance.choice(COLOURS)}")
            was, is_now = (now.settings.roster.player(now.match.lineup.name(seat)) for now in (before, self.now))
            assert (was.head_start, was.games, was.wins) == (is_now.head_start, is_now.games, is_now.wins)

    def step_out(self):
        if self.now.playing and not self.family.game.tied:  # in a tie, they are told that it is too late to come back
            trial, seat = aside(self.family), self.chance.choice(self.family.game.turn_order) + 1
            trial.say(f"leave game {seat}")
            trial.give(trial.input_for(f"come back {seat}"), robot_plays=False)
            assert trial.conversation.match.table == self.now.match.table
            assert lasting(trial.conversation)[1:] == lasting(self.now)[1:]

    def restart(self):
        match, settings = self.now.shown_match, self.now.settings
        saved = save_format.loads(save_format.dumps(match).encode()) if match else None
        assert saved == match
        roster = players_format.loads(players_format.dumps(settings.roster).encode())
        kept = replace(settings_from(values_of(settings)), roster=roster)
        self.family = Family(
            seed=self.chance.randrange(999), settings=kept, saved=saved if saved and saved.unfinished else None
        )
        assert (self.now.settings.rules, self.now.settings.next_robot) == (settings.rules, settings.next_robot)
        if isinstance(self.now.state.stage, ResumeOffer):
            assert self.now.shown_match.table.game.totals == match.table.game.totals
            self.old_games = [saved]

    def go_back(self):
        if self.old_games:
            game = OldGame("old", 0, self.old_games.pop())
            self.family.give(Adjusted(lambda reply: reopen(reply, game)))


def head_starts(now):
    return {player.name: player.head_start for player in now.settings.roster.players if player.head_start}


def check_announcements(reply):
    now, facts = reply.conversation, [told.fact for told in reply.statements]
    game = now.shown_match and now.shown_match.table.game
    for fact in facts:
        match fact:
            case RuleSet(rule, on, later):
                assert later or not game or now.rules[rule] == on
                assert later or not game or game.rules[rule] == on or reply.heard.verb.name == "UNDO"
                assert now.next_rules[rule] == on or reply.heard.verb.name == "UNDO"
            case HeadStart(player, spaces):
                assert game.head_start(player) == spaces or HouseRemark.NEXT_GAME in facts
            case LastRound(players):
                assert game.last_round and players == (game.player, *game.later_this_round)
            case PlayerNews(About.LEAVES | About.COMES_BACK as about, player):
                assert (player in game.left) == (about is About.LEAVES)
            case PlayerNews(About.BEGINS, player):
                assert game.player == game.starter == player
            case HouseRemark.ROBOT_JOINS if game:
                assert now.shown_match.lineup.robot and game.players - 1 in game.turn_order
            case HouseRemark.ROBOT_RESTS if game and not game.over:
                assert now.shown_match.lineup.people not in game.turn_order
            case HouseRemark.ROBOT_JOINS | HouseRemark.ROBOT_JOINS_LATER:
                assert now.settings.next_robot or now.shown_match.lineup.robot


def check_views(now):
    scene, match = scene_of(now, {}), now.shown_match
    page = {each["field"]: each["value"] for each in described_controls(settings_in_force(now), None, now.next_rules)}
    assert [page[rule] for rule in RULES] == [switch.on for switch in scene.rules]
    if not match or isinstance(now.state.stage, Gathering | FairPlayOffer):
        return
    game = match.table.game
    assert game.players == match.lineup.players and game.player in game.turn_order
    if not (game.over or game.tied):
        assert (page["equal_turns"], page["short_game"]) == (game.rules.equal_turns, game.rules.short_game)
        assert match.begun or page["real_dice"] == match.real_dice
    cards = {card["name"]: card["token"]["colour"] for card in described_players(now.settings.roster)}
    colours = [seat.colour for seat in scene.seats]
    assert len(set(colours)) == len(colours)
    assert all(cards.get(seat.name, seat.colour) in colours for seat in scene.seats)  # two may want the same


def check_records(roster):
    played = Counter(standing.name for result in roster.results for standing in result.standings)
    assert all(player.games == played[player.name] for player in roster.players)


@pytest.mark.parametrize("first", range(4))
def test_what_was_announced_holds_every_view_agrees_and_undo_leaves_no_trace(runs, first):
    for seed in range(first, runs(24, 400), 4):
        evening = Evening(seed)
        for _ in range(150):
            evening.step()
