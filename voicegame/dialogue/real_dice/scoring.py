"""The quick way: a score that is told, with or without the rolls."""

from dataclasses import replace

from voicegame.commands.command import Command, Pick, Verb
from voicegame.dialogue.facts.real_dice import OwnDice
from voicegame.dialogue.facts.refusals import Refused
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import HowManyOf
from voicegame.dialogue.turns.moves import refuse
from voicegame.dialogue.turns.playing import carry_on
from voicegame.rules.dice import DICE, WILD
from voicegame.rules.moves import Forbidden, Reason
from voicegame.rules.scoring import count
from voicegame.rules.told import told_score, told_team
from voicegame.table.match import Cup, Table
from voicegame.table.moving import laid_out
from voicegame.themes.details import TEAM_TOKEN_VALUES


def as_told(table: Table, command: Command) -> Command | None:
    """The score, if it rests on the family's word and not on dice that the game knows."""
    called = table.cup.called if table.cup else ()
    heroes = [pick for pick in command.picks if pick.face != WILD] or [Pick(face) for face in set(called) - {WILD}]
    if command.verb is Verb.SCORE_TEAM:
        return command
    if command.verb is not Verb.SCORE or len(heroes) != 1:
        return None
    hero = heroes[0]
    if hero.count is None and hero.face in called and not table.game.rolls:  # "three Hulks ... score it"
        hero = Pick(hero.face, count(called, hero.face))
    return replace(command, picks=(hero,)) if hero.count is not None or not table.game.rolls else None


def score_as_told(reply: Reply, command: Command) -> None:
    pick = command.picks[0] if command.picks else None
    if pick and (pick.count or 0) > DICE:
        reply.tell(OwnDice.TOO_MANY)
    elif not pick and command.number not in (None, *TEAM_TOKEN_VALUES):
        reply.tell(OwnDice.NO_SUCH_TOKEN)
    else:
        try:
            _score(reply, pick, command.number)
        except Forbidden as forbidden:
            if pick and forbidden.reason is Reason.NO_FREE_SPACE:
                reply.tell(Refused(forbidden.reason, pick.face, pick.count or 0))
            else:
                refuse(reply, forbidden, command)


def _score(reply: Reply, pick: Pick | None, points: int | None) -> None:
    before = replace(reply.table, cup=replace(reply.table.cup or Cup(), called=()))
    game, events = told_score(before.game, pick.face, pick.count or 0) if pick else told_team(before.game, points)
    if pick and pick.count is None:  # the score is allowed, and only its count is missing
        reply.interrupt(HowManyOf(pick.face))
        return
    quick = not before.game.rolls
    last_call = (pick.face,) * (pick.count or 0) if pick and quick else ()
    table = laid_out(before, game, events)
    reply.table = before
    carry_on(
        reply,
        replace(table, cup=Cup(last_call=last_call, quick=quick), last_dice=() if quick else table.last_dice),
        events,
    )
