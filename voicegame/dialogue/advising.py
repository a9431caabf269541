"""The advice that stands at this moment. The narrator, the board and a plain "roll" all go by it."""

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.facts.hints import Because
from voicegame.family.personal import help_wanted
from voicegame.family.player import Help
from voicegame.rules.dice import WILD, Face
from voicegame.rules.scoring import TEAM
from voicegame.table.advice import Choice, best_choice, offered_choices, solvers_choice, wild_joins


def amount_of_help(now: Conversation) -> Help:
    """For whoever is to play."""
    return help_wanted(now.settings, now.match.lineup, now.match.table.game.player) if now.match else Help.USUAL


def choices_on_offer(now: Conversation) -> list[Choice]:
    """Best first. A player who wants no advice is still told what these come to."""
    assert now.match
    return offered_choices(now.match.table)[: 1 if amount_of_help(now) is Help.MORE else 2]


def standing_advice(now: Conversation) -> Choice | None:
    """A hint that has just been given, or else plain advice. None without dice, or for a player who wants none."""
    if not _is_choosing(now):
        return None
    assert now.match
    return standing_hint(now) or (None if amount_of_help(now) is Help.LESS else best_choice(now.match.table))


def wild_counts_as(now: Conversation) -> Face | None:
    """The one hero whom the narrator has the wild join. With several, or none, the wild is just itself."""
    if not _is_choosing(now):
        return None
    assert now.match
    table = now.match.table
    if (hint := standing_hint(now)) and hint.aim != best_choice(table).aim:
        return hint.aim if hint.aim != TEAM and WILD in table.game.dice else None
    heroes = wild_joins(table)
    return heroes[0] if len(heroes) == 1 else None


def as_recommended(now: Conversation, command: Command) -> Command:
    """With nothing kept yet, "roll" keeps what was just recommended, which may have been a hint.

    A bare "score" is the one score that was just offered.
    """
    if command == Command(Verb.SCORE) and len(scores := [each for each in now.offered if each.verb is Verb.SCORE]) == 1:
        return scores[0]
    if command.verb is not Verb.ROLL or not _is_choosing(now) or not now.match or now.match.table.held is not None:
        return command
    hint = standing_hint(now)
    return hint.command if hint and not hint.scores else command


def _is_choosing(now: Conversation) -> bool:
    return now.match is not None and now.playing and now.match.table.game.rolls > 0 and not now.robots_turn


def standing_hint(now: Conversation) -> Choice | None:
    if not now.match or not any(isinstance(told.fact, Because) and told.fact.hinted for told in now.news):
        return None
    hint = solvers_choice(now.match.table)
    return hint if now.offered == (hint.command,) else None
