"""What each command sets going."""

from collections.abc import Callable

from voicegame.commands.command import ANSWERS, MOVES, SWITCHES, Clarity, Command, Pick, Verb, verbs_changing
from voicegame.commands.topics import Feeling
from voicegame.commands.traits import Changes, When
from voicegame.dialogue import pausing, transitions
from voicegame.dialogue.answers.hints import hint
from voicegame.dialogue.answers.state import ABOUT_PLAYING, ABOUT_THE_GAME
from voicegame.dialogue.facts.evening import WhereTheVillainIs
from voicegame.dialogue.facts.setup import Remark
from voicegame.dialogue.facts.standing import KindWord
from voicegame.dialogue.house import (
    bedtime,
    coming_and_going,
    counting,
    fairness,
    goodnight,
    latecomers,
    switching,
    together,
)
from voicegame.dialogue.learning.changes import ask_to_forget
from voicegame.dialogue.learning.practice import practise_as_asked
from voicegame.dialogue.players import choices, editing, gathering, naming, records, stickers
from voicegame.dialogue.preferences import change_setting
from voicegame.dialogue.prompts import advise, offer_best_move, say_what_to_say
from voicegame.dialogue.real_dice.calling import take_call, take_correction
from voicegame.dialogue.real_dice.hands import obey_with_hands
from voicegame.dialogue.real_dice.scoring import score_as_told
from voicegame.dialogue.real_dice.taking_back import free_or_take_back
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup import old_games, questions
from voicegame.dialogue.setup.on_offer import as_if_in_play, say_not_yet
from voicegame.dialogue.states import (
    ChildCounts,
    Gathering,
    HowManyOf,
    HowManyPlayers,
    MoveOffer,
    NewGameCheck,
    PlayAgain,
    QuitCheck,
    Resting,
    ResumeOffer,
    RobotOffer,
    YesOrNo,
)
from voicegame.dialogue.turns.moves import hold_or_free, obey_move
from voicegame.dialogue.turns.undoing import undo
from voicegame.dialogue.yes_or_no import take_answer

Handler = Callable[[Reply, Command], None]


def obey(reply: Reply, command: Command) -> None:
    asked, verb = reply.state.awaited, command.verb
    reply.state = transitions.drop_question(reply.state)
    if verb in ANSWERS or (type(asked), verb) in _SAID_AGAIN:
        if agreed := take_answer(reply, asked, yes=verb is not Verb.NO):
            obey(reply, agreed)
    elif verb is Verb.ROLL and not reply.conversation.playing:
        _roll_to_begin(reply, command)
    elif verb is Verb.JOIN and reply.conversation.match and reply.match.unfinished and len(command.names) == 1:
        reply.interrupt(MoveOffer(Command(Verb.LATECOMER, names=command.names)))
    elif verb.changes is Changes.NAMES:
        naming.take_names(reply, command, asked)
    elif verb in _HANDLERS and (verb.when is When.ALWAYS or reply.conversation.match):
        _HANDLERS[verb](reply, command)
    elif isinstance(offer := reply.state.stage, ResumeOffer) and verb in _OF_A_GAME_ON_OFFER:
        with as_if_in_play(reply, offer):
            _HANDLERS[verb](reply, command)
    else:
        say_not_yet(reply)


def _roll_to_begin(reply: Reply, command: Command) -> None:
    """To a child who only wants to roll, every question is in the way."""
    stage = reply.state.stage
    if isinstance(stage, HowManyPlayers):
        offer_best_move(reply)
    elif isinstance(stage, PlayAgain | Resting):
        obey_move(reply, command)
    elif isinstance(stage, YesOrNo):
        take_answer(reply, stage, yes=True)
        if reply.begins:
            _move(reply, command)


def _move(reply: Reply, command: Command) -> None:
    (obey_with_hands if reply.match.real_dice else obey_move)(reply, command)


def _comfort(reply: Reply, command: Command) -> None:
    reply.tell(KindWord(feeling := Feeling(command.topic)))
    together.offer_if_upset(reply, feeling)


def _change_setting(reply: Reply, command: Command) -> None:
    change_setting(reply, command.verb)
    if command.verb in (Verb.GENTLE_ROBOT, Verb.CLEVER_ROBOT) and isinstance(reply.state.stage, RobotOffer):
        questions.with_robot(reply, yes=True)


def _choose_robot(reply: Reply, command: Command) -> None:
    if isinstance(reply.state.stage, RobotOffer):
        questions.with_robot(reply, yes=command.verb is Verb.ROBOT_ON)
    else:
        coming_and_going.invite_robot(reply, command)


def _take_number(reply: Reply, command: Command) -> None:
    asked = reply.state.awaited
    if isinstance(asked, ChildCounts):
        counting.take_count(reply, command)
    elif isinstance(asked, HowManyOf):
        score_as_told(reply, Command(Verb.SCORE, (Pick(asked.hero, command.number),)))
    elif isinstance(reply.state.stage, Gathering):
        questions.seat_people(reply, command.number or 0)
    else:
        reply.tell(Remark.NO_NUMBER_NEEDED)


_OF_A_GAME_ON_OFFER = verbs_changing(Changes.RULES) | ABOUT_THE_GAME.keys() - {Verb.WHY}  # it invites a move
_SAID_AGAIN = {(QuitCheck, Verb.QUIT), (NewGameCheck, Verb.NEW_GAME)}
_HANDLERS: dict[Verb, Handler] = {
    Verb.UNDO: lambda reply, _: undo(reply),
    Verb.NUMBER: _take_number,
    Verb.COUNT: counting.take_count,
    Verb.ALBUM: stickers.tell_album,
    Verb.VILLAIN: lambda reply, _: reply.tell(WhereTheVillainIs()),
    Verb.LATECOMER: latecomers.join,
    Verb.FEEL: _comfort,
    **dict.fromkeys((Verb.MORE_GAMES, Verb.MORE_MINUTES, Verb.NO_BEDTIME), goodnight.set_bedtime),
    Verb.WHAT_NOW: lambda reply, _: say_what_to_say(reply),
    **ABOUT_PLAYING,
    Verb.PAUSE: lambda reply, command: pausing.pause(reply, needed=command.clarity is not Clarity.CLEAR),
    Verb.RESUME: lambda reply, _: pausing.play_on(reply),
    Verb.NEW_GAME: lambda reply, _: questions.ask_for_new_game(reply),
    Verb.QUIT: lambda reply, _: questions.ask_to_quit(reply),
    Verb.SAY_LIKE: naming.say_it_like,
    Verb.DROP_OUT: gathering.drop_out,
    Verb.CHANGE_PLAYERS: gathering.change_players,
    Verb.HEADCOUNT: gathering.count_again,
    Verb.DELETE_PLAYER: editing.ask_to_delete,
    Verb.PRACTISE: practise_as_asked,
    Verb.FORGET_VOICE: ask_to_forget,
    Verb.LAST_WINNER: records.tell_last_result,
    Verb.RECORD: records.tell_record,
    **dict.fromkeys((Verb.COLOUR, Verb.SHAPE), choices.choose_looks),
    **dict.fromkeys((Verb.MORE_HELP, Verb.LESS_HELP), choices.choose_help),
    **dict.fromkeys((Verb.LESS_TALKING_FOR, Verb.MORE_TALKING_FOR), choices.choose_talk),
    **dict.fromkeys((Verb.OLD_GAME, Verb.OLDER_GAME), old_games.go_back),
    **dict.fromkeys(verbs_changing(Changes.SETTINGS), _change_setting),
    **dict.fromkeys(SWITCHES, switching.switch_as_asked),
    **dict.fromkeys((Verb.ROBOT_ON, Verb.ROBOT_OFF), _choose_robot),
    **dict.fromkeys(MOVES, _move),
    Verb.ROLLED: take_call,
    Verb.CORRECTION: take_correction,
    Verb.STARTER: fairness.choose_starter,
    Verb.HEAD_START: fairness.give_head_start,
    Verb.NO_HEAD_START: fairness.end_head_starts,
    Verb.LAST_ROUND: bedtime.call_last_round,
    Verb.SKIP: bedtime.skip_turn,
    Verb.LEAVE: coming_and_going.leave_game,
    Verb.COME_BACK: coming_and_going.come_back,
    Verb.HOLD: hold_or_free,
    Verb.FREE: free_or_take_back,
    Verb.HINT: hint,
    Verb.ADVICE: lambda reply, _: advise(reply),
    **ABOUT_THE_GAME,
}
