"""Random commands and junk never crash the dialogue or break a rule."""

import random

import pytest

from tests.dialogue.family import Family
from voicegame.commands.command import Verb
from voicegame.commands.notation import plain_verb
from voicegame.dialogue.inputs import Silence
from voicegame.dialogue.respond import seconds_until_prompt
from voicegame.rules.game import TEAM_TOKENS
from voicegame.storage.save_format import dumps, loads
from voicegame.views.board.scenes.drawing import scene_of

NAMES = ["hulk", "storm", "wolverine", "captain-america", "spider-girl", "spider-man", "team"]
VERBS = [plain_verb(verb) for verb in Verb]
JUNK = ["", "0", "5", "99", "-1", "²", "{", "{0}", "%s", "\x00", "\x1b[2J", "é", "🎲", "the", "and", "no", "'", "<b>"]


def random_line(chance, real_dice):
    kind = chance.random()
    if kind < 0.3:
        return chance.choice(["roll", "roll", "yes", "no", "1", "2", "3", "4"])
    if kind < 0.65:
        picks = [chance.choice(["", "", "", "0 ", "1 ", "2 ", "5 ", "9 "]) + chance.choice(NAMES) for _ in range(3)]
        verb = chance.choice(
            ["keep", "keep", "score", "score", "reroll", "spaces", "", *["rolled", "rolled", "no,"] * bool(real_dice)]
        )
        return " ".join([verb, *picks[: chance.choice([0, 1, 1, 1, 2, 3])]])
    if kind < 0.67:
        return f"{chance.choice(['starter', 'head start', 'leave game', 'score team'])} {chance.randrange(6)}"
    if kind < 0.7:
        return f"{chance.choice(['hold', 'free'])} die {chance.randrange(8)}"
    if kind < 0.85:
        return chance.choice([*VERBS, *["resume"] * 4])
    return " ".join(chance.choices([*JUNK, *NAMES, *VERBS], k=chance.randrange(1, 6)))


def check_rules(game, real_dice):
    spaces = [(token.hero, token.space) for token in game.tokens if token.space]
    heroes = [(token.player, token.hero) for token in game.tokens]
    assert len(set(spaces)) == len(spaces)
    assert len(set(heroes)) == len(heroes)
    assert all(0 <= token.space <= 5 and 0 <= token.hero < 5 for token in game.tokens)
    assert real_dice or sorted([*game.pile, *(team.points for team in game.teams)]) == sorted(TEAM_TOKENS)
    assert (game.rolls, len(game.dice)) in [(0, 0), (1, 5), (2, 5), (3, 5)]
    assert not (game.players == 1 and game.teams)
    assert game.winner is None or game.total(game.winner) == max(map(game.total, game.turn_order))
    assert game.player in game.turn_order


@pytest.mark.parametrize("real_dice", [False, True])
def test_random_commands_and_junk(runs, real_dice):
    chance, family, games = random.Random(6), Family(real_dice=real_dice), 0
    for turn in range(runs(4_000, 100_000)):
        spoken = chance.random() < 0.3
        how = {"spoken": spoken, "unsure": spoken and chance.random() < 0.3, "over_narrator": spoken and turn % 3 == 0}
        if (
            chance.random() < 0.02
            and seconds_until_prompt(family.conversation)
            and not family.conversation.robot_moves_next
        ):
            family.give(Silence())
        was_over = family.over
        family.give(family.input_for(random_line(chance, real_dice), **how), robot_plays=chance.random() < 0.8)
        family.replies.clear()
        scene_of(family.conversation, {})
        assert family.conversation.moment.paused == family.conversation.paused
        games += family.over and not was_over
        if match := family.conversation.match:
            # A family that put its dice away in mid-game keeps the team tokens of its own box.
            check_rules(family.game, any(table.cup for table in (match.table, *match.moves)))
            if turn % 50 == 0:
                assert loads(dumps(family.conversation.match).encode()) == family.conversation.match
        if family.conversation.quits:
            saved = (
                family.conversation.match
                if family.conversation.match and family.conversation.match.unfinished
                else None
            )
            family = Family(seed=turn, settings=family.conversation.settings, saved=saved, real_dice=real_dice)
    assert games >= 5
