"""Obeying a command, whatever it is about."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.commands.moment import Expect
from voicegame.dialogue import answers, setup
from voicegame.dialogue.conversation import Offer
from voicegame.dialogue.hints import hint
from voicegame.dialogue.intent import MOVE_VERBS
from voicegame.dialogue.moves import hold_or_free, obey_move, undo
from voicegame.dialogue.preferences import SETTING_VERBS, change_setting
from voicegame.dialogue.prompts import offer_best_move
from voicegame.dialogue.reply import Reply

_ABOUT_THE_GAME: dict[Verb, Callable[[Reply, Command], None]] = {
    Verb.DICE: answers.dice,
    Verb.SCORES: answers.scores,
    Verb.TURN: answers.turn,
    Verb.CARD: answers.card,
    Verb.SPACES: answers.spaces,
    Verb.HINT: hint,
    Verb.HOLD: hold_or_free,
    Verb.FREE: hold_or_free,
    **dict.fromkeys(MOVE_VERBS, obey_move),
}
_ROLL_MEANS_YES = ("same-players", "robot", "equal-turns")


def obey(reply: Reply, command: Command) -> None:
    offer, verb = reply.talk.offer, command.verb
    if command.bare and reply.talk.name_scores:
        command = replace(command, verb=Verb.SCORE)
    reply.change(offer=None, name_scores=False)
    if verb in (Verb.YES, Verb.NO):
        _answer(reply, offer, verb is Verb.YES)
    elif offer and (offer.topic, verb) in (("quit", Verb.QUIT), ("new-game", Verb.NEW_GAME)):
        _answer(reply, offer, yes=True)
    elif verb in SETTING_VERBS:
        change_setting(reply, verb)
        if verb in (Verb.GENTLE_ROBOT, Verb.CLEVER_ROBOT) and reply.talk.stage == "robot":
            setup.answer_stage(reply, yes=True)
    elif verb is Verb.ROLL and reply.talk.stage:
        _roll_to_begin(reply, command)
    elif verb not in _ABOUT_THE_GAME:
        _obey_at_any_time(reply, command)
    elif reply.talk.match:
        _ABOUT_THE_GAME[verb](reply, command)
    else:
        reply.say("setup.not-started")


def _answer(reply: Reply, offer: Offer | None, yes: bool) -> None:
    if offer is None and reply.talk.expect is Expect.YES_NO:
        setup.answer_stage(reply, yes)
    elif not yes and offer and offer.cut_in:
        reply.add(*reply.talk.news)
    elif not yes and reply.talk.paused:
        _pause(reply)
    elif not yes:
        reply.say("setup.okay")
    elif offer is None:
        offer_best_move(reply)
    elif offer.command:
        obey(reply, offer.command)
    elif offer.topic == "quit":
        setup.say_goodbye(reply)
    else:
        setup.start_over(reply)


def _roll_to_begin(reply: Reply, command: Command) -> None:
    """To a child who only wants to roll, every question is in the way."""
    stage = reply.talk.stage
    if stage == "players":
        offer_best_move(reply)
    elif stage == "again":
        obey_move(reply, command)
    else:
        setup.answer_stage(reply, yes=True)
        if stage in _ROLL_MEANS_YES:
            obey_move(reply, command)


def _obey_at_any_time(reply: Reply, command: Command) -> None:
    stage = reply.talk.stage
    match command.verb:
        case Verb.UNDO:
            undo(reply)
        case Verb.NUMBER if stage in ("players", "same-players", "robot"):
            setup.seat_people(reply, command.number or 0)
        case Verb.NUMBER:
            reply.say("refuse.number")
        case Verb.HELP:
            reply.say("help.playing" if reply.talk.match else "help.setup")
            reply.say("help.more")
        case Verb.RULES:
            alone = reply.talk.match is not None and reply.game.players == 1
            for part in ("rolling", "wild", "scoring", *(("alone",) if alone else ("others", "winning"))):
                reply.say(f"rules.{part}")
        case Verb.PAUSE:
            _pause(reply)
        case Verb.RESUME:
            _resume(reply)
        case Verb.NEW_GAME:
            setup.ask_for_new_game(reply)
        case Verb.QUIT if stage == "again":
            setup.say_goodbye(reply)
        case Verb.QUIT:
            reply.change(offer=Offer("quit"))


def _pause(reply: Reply) -> None:
    reply.change(paused=True)
    reply.say("pause.paused")
    reply.asked = True


def _resume(reply: Reply) -> None:
    if reply.talk.stage == "resume" and not reply.talk.paused:
        setup.answer_stage(reply, yes=True)
        return
    reply.change(paused=False)
    reply.say("pause.resumed")
    if reply.talk.match:
        answers.recap_dice(reply)
