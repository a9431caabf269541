"""Answers to questions about the game. They change nothing."""

from voicegame.commands.command import Command
from voicegame.dialogue.advice import offered_choices
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.tell_dice import counted, tell_worth
from voicegame.language import english
from voicegame.rules.dice import HEROES, WILD
from voicegame.rules.game import ROLLS, SPACES
from voicegame.rules.scoring import paying_targets


def recap_dice(reply: Reply) -> None:
    """Where a turn stands, for players who have lost the thread."""
    game = reply.game
    if game.rolls:
        reply.say("answer.has-dice", name=reply.name(game.player), dice=english.dice(reply.theme.heroes, game.dice))
        _tell_rolls_left(reply)
    if game.rolls and not reply.talk.robots_turn:
        tell_worth(reply, game, [choice.aim for choice in offered_choices(reply.match.table)], all_told=True)


def dice(reply: Reply, _: Command) -> None:
    table, game = reply.match.table, reply.game
    if not game.rolls:
        last = english.dice(reply.theme.heroes, table.last_dice) if table.last_dice else ""
        reply.say("answer.last-dice" if last else "answer.no-dice", dice=last)
        return
    reply.say("answer.dice", dice=english.dice(reply.theme.heroes, game.dice))
    if table.held and game.rolls < ROLLS:
        reply.say("answer.held", dice=english.dice(reply.theme.heroes, [game.dice[at] for at in table.held]))
    tell_every_score(reply)
    _tell_rolls_left(reply)


def tell_every_score(reply: Reply) -> None:
    game = reply.game
    scores = [counted(reply, game, target) for target in paying_targets(game)]
    if scores:
        reply.say("answer.can-score", scores=english.listed(scores, "or"))
    elif game.rolls == ROLLS:
        reply.say("answer.zeros", heroes=english.listed(map(reply.hero, game.open_heroes(game.player)), "or"))
    else:
        reply.say("refuse.nothing-yet")


def scores(reply: Reply, _: Command | None = None) -> None:
    for player, total in enumerate(reply.game.totals):
        reply.say("answer.total", name=reply.name(player), spaces=english.amount(total, "space"))


def turn(reply: Reply, _: Command) -> None:
    game = reply.game
    if game.over:
        reply.say("answer.over", name=reply.name(game.player))
        return
    reply.say("answer.tiebreak" if game.tied else "answer.turn", name=reply.name(game.player))
    if game.rolls:
        _tell_rolls_left(reply)


def card(reply: Reply, _: Command) -> None:
    game = reply.game
    player = 0 if reply.match.lineup.is_robot(game.player) else game.player
    name = reply.name(player)
    scored = [f"{reply.hero(token.hero)} for {english.number(token.space)}" for token in game.tokens_of(player)]
    scored += [f"a team for {english.number(points)}" for points in game.teams_of(player)]
    if scored:
        spaces = english.amount(game.total(player), "space")
        reply.say("answer.card", name=name, scored=english.listed(scored), spaces=spaces)
    if needed := game.open_heroes(player):
        reply.say("answer.needs", name=name, heroes=english.listed(map(reply.hero, needed)))


def spaces(reply: Reply, command: Command) -> None:
    asked = [pick.face for pick in command.picks]
    if WILD in asked:
        reply.say("answer.wild-has-no-row")
    rows = {hero: reply.game.free_spaces(hero) for hero in dict.fromkeys(asked or HEROES) if hero != WILD}
    for hero, free in rows.items():
        if free != SPACES:
            key = "answer.free-spaces" if len(free) > 1 else "answer.free-space"
            reply.say(key, hero=reply.hero(hero), free=english.listed(map(english.number, free)))
    if empty := [reply.hero(hero) for hero, free in rows.items() if free == SPACES]:
        reply.say("answer.empty-board" if len(empty) == len(HEROES) else "answer.empty", heroes=english.listed(empty))


def _tell_rolls_left(reply: Reply) -> None:
    left = ROLLS - reply.game.rolls
    reply.say("answer.rolls-left" if left else "answer.no-rolls-left", rolls=english.amount(left, "roll"))
