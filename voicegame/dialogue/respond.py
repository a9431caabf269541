"""The dialogue's one step: from a conversation and an input to a reply, which holds the next conversation."""

from voicegame.commands.command import Command, Verb
from voicegame.commands.moment import Expect
from voicegame.dialogue import setup
from voicegame.dialogue.advice import best_choice
from voicegame.dialogue.commands import obey
from voicegame.dialogue.conversation import Conversation, Offer
from voicegame.dialogue.inputs import Input, Launched, Missed, RobotsGo, Silence, Told
from voicegame.dialogue.intent import MOVE_VERBS, is_allowed
from voicegame.dialogue.prompts import offer_best_move, prompt, prompt_in_other_words
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.turns import finish_robots_turn, move_robot
from voicegame.narration.cues import Count, Say
from voicegame.rules.dice import WILD

MISSES_BEFORE_OFFER = 2
SILENCES = (8.0, 20.0)  # seconds before each prompt; after these the game waits quietly
_ANSWERS = (Verb.YES, Verb.NO)


def respond(talk: Conversation, heard: Input) -> Reply:
    reply = Reply(talk)
    match heard:
        case Told() if _is_aside(talk, heard):
            reply.ignored = True
        case Missed() if heard.over_narrator or (heard.spoken and (talk.paused or talk.robots_turn)):
            reply.ignored = True
        case Told() if heard.unsure or (heard.over_narrator and heard.command.bare):
            _ask_if_said(reply, heard)
        case Told():
            _obey(reply, heard.command)
        case Missed():
            _miss(reply, heard.spoken)
        case Silence() if talk.offer and talk.offer.misheard:  # nobody owns up to it, so it was not for the game
            reply.change(offer=None, silences=talk.silences + 1)
            reply.add(*(talk.news if talk.offer.cut_in else ()))
            prompt(reply)
        case Silence():
            reply.change(silences=talk.silences + 1)
            prompt_in_other_words(reply)
        case Launched():
            setup.welcome(reply)
            _conclude(reply)
        case RobotsGo():
            move_robot(reply)
            _conclude(reply)
    return reply


def patience(talk: Conversation) -> float | None:
    """Seconds of silence after which the players are prompted, if they still are."""
    return None if talk.paused or talk.silences >= len(SILENCES) else SILENCES[talk.silences]


def likeliest_input(talk: Conversation) -> Input | None:
    """Its narration is worth preparing while the player thinks."""
    if talk.paused or talk.expect is Expect.NUMBER:
        return None
    if talk.expect is Expect.CHOICE and talk.match:
        return Told(best_choice(talk.match.table).command)
    return Told(Command(Verb.YES if talk.topic else Verb.ROLL))


def _is_aside(talk: Conversation, told: Told) -> bool:
    """Words that sound like a command, but at this moment are more likely a cheer, counting along, or talk."""
    verb = told.command.verb
    if not told.spoken:
        return False
    if talk.paused:
        return verb not in (Verb.RESUME, Verb.QUIT, *(_ANSWERS if talk.offer else ()))
    if verb is Verb.NUMBER:
        return talk.stage not in ("players", "same-players")
    if verb in _ANSWERS and talk.expect is not Expect.YES_NO:
        return told.over_narrator or told.unsure or talk.robots_turn
    return talk.robots_turn and verb in MOVE_VERBS and verb is not Verb.ROLL


def _ask_if_said(reply: Reply, told: Told) -> None:
    if _worth_asking(reply.talk, told.command):
        reply.change(offer=Offer("move", told.command, misheard=True, cut_in=told.over_narrator), silences=0)
        prompt(reply)
    elif told.over_narrator or reply.talk.paused or reply.talk.robots_turn:
        reply.ignored = True
    else:
        _miss(reply, spoken=True)


def _worth_asking(talk: Conversation, command: Command) -> bool:
    if command.verb in _ANSWERS or talk.robots_turn:
        return False
    if command.bare and all(pick.face == WILD for pick in command.picks):
        return False
    return command.verb not in MOVE_VERBS or (talk.match is not None and is_allowed(talk.match.table, command))


def _obey(reply: Reply, command: Command) -> None:
    reply.heard = command
    reply.change(misses=0, silences=0)
    if command.verb is Verb.REPEAT:
        reply.add(*reply.talk.news)
    else:
        obey(reply, command)
    if reply.talk.paused and reply.events:
        finish_robots_turn(reply)  # it would wait for "resume", though the typist is playing on
    _conclude(reply)


def _miss(reply: Reply, spoken: bool) -> None:
    reply.change(misses=reply.talk.misses + 1, silences=0)
    reply.sound("miss")
    reply.say("miss.spoken" if spoken else "miss.typed")
    if reply.talk.misses >= MISSES_BEFORE_OFFER:
        offer_best_move(reply)
    prompt(reply)


def _conclude(reply: Reply) -> None:
    if news := tuple(Say(cue.text) for cue in reply.cues if isinstance(cue, Say | Count)):
        reply.change(news=news)
    if not reply.asked:
        prompt(reply)
