"""Questions and prompts."""

from voicegame.commands.command import Command, Verb
from voicegame.commands.notation import plain_verb, spoken_form
from voicegame.dialogue.facts.questions import (
    Choose,
    NotUnderstood,
    Nudge,
    PickOne,
    Question,
    TakeYourTime,
    YourChoice,
    YourRoll,
)
from voicegame.dialogue.states import (
    ChildCounts,
    DidYouSay,
    FairPlayOffer,
    ForgetVoiceCheck,
    HowManyOf,
    MoveOffer,
    NewGameCheck,
    PlayAgain,
    PracticeOffer,
    QuitCheck,
    RepairOffer,
    ResumeOffer,
    RobotOffer,
    SayAfterMe,
    WhoIsMeant,
)
from voicegame.language import english
from voicegame.language.messages import has_message, part
from voicegame.narration.lines.counting import ask_to_count
from voicegame.narration.lines.learning import ask_about_voice
from voicegame.narration.lines.who_plays import QUESTIONS, ask_about_players, who_plays
from voicegame.narration.telling import Telling, key_of, tell
from voicegame.rules.dice import DICE
from voicegame.rules.game import ROLLS
from voicegame.rules.moves import Throw
from voicegame.table.advice import ROLL
from voicegame.table.intent import intent

_PLAIN_QUESTIONS: dict[type, str] = {
    RobotOffer: "question.robot",
    PlayAgain: "question.again",
    FairPlayOffer: "question.equal-turns",
    NewGameCheck: "question.new-game",
    QuitCheck: "question.quit",
}


@tell.register
def _question(fact: Question, telling: Telling) -> None:
    match fact.about:
        case ResumeOffer(saved):
            key = "question.resume" if saved.theme.heroes == telling.theme.heroes else "question.resume-other-heroes"
            telling.say(key, players=who_plays(saved.lineup))
        case about if isinstance(about, QUESTIONS):
            ask_about_players(about, telling)
        case PracticeOffer() | SayAfterMe() | ForgetVoiceCheck():
            ask_about_voice(fact.about, telling)
        case DidYouSay(command):
            telling.say("question.misheard", choice=words_for(command, telling))
        case MoveOffer(Command(Verb.NUMBER)):
            telling.say("question.alone")
        case MoveOffer(Command(Verb.UNDO)):
            telling.say("careful.undo")
        case RepairOffer(command):
            telling.say("careful.instead", choice=spoken_form(command, telling.theme))
        case WhoIsMeant(command):
            telling.say("grave.whose-place" if command.names else "grave.who-leaves", newcomer="".join(command.names))
        case MoveOffer(command) if has_message(f"grave.{key_of(command.verb)}"):
            _ask_about_people(command, telling)
        case MoveOffer(command):
            first_roll = command.verb is Verb.ROLL and not telling.game.rolls
            telling.say("question.roll" if first_roll else "question.move", choice=words_for(command, telling))
        case FairPlayOffer(rotating=True):
            telling.say("question.fair-play")
        case ChildCounts() as count:
            ask_to_count(count, telling)
        case HowManyOf(hero):
            telling.say("question.how-many-of", heroes=telling.theme.heroes[hero].plural)
        case about:
            telling.say(_PLAIN_QUESTIONS[type(about)])


def _ask_about_people(command: Command, telling: Telling) -> None:
    seat, named = (command.number or 0) - 1, telling.started
    if command.verb is Verb.MORE_GAMES and not command.number:
        telling.say("grave.last-game")
        return
    telling.say(
        f"grave.{key_of(command.verb)}",
        name=telling.name(seat if seat in range(telling.game.players) else telling.game.player) if named else "",
        newcomer="".join(command.names) or part("somebody-new"),
        games=english.amount(command.number or 1, "more game"),
        minutes=english.amount(command.number or 0, "more minute"),
        players=english.amount(command.number or 1, "player"),
    )


@tell.register
def _choose(fact: Choose, telling: Telling) -> None:
    words = [_as_a_choice(choice, fact.choices, telling) for choice in fact.choices]
    telling.say("prompt.two" if len(words) > 1 else "prompt.one", other=words[0], best=words[-1])


def _as_a_choice(command: Command, among: tuple[Command, ...], telling: Telling) -> str:
    """With less talking, the one word that tells it from the other choice. Real dice take a name for a call."""
    if telling.brief and len(among) > 1 and not telling.match.real_dice:
        if ROLL in among and any(choice.verb is Verb.SCORE for choice in among):
            return plain_verb(command.verb)
        name_is_enough = command.verb is (Verb.SCORE if telling.game.rolls == ROLLS else Verb.KEEP)
        if name_is_enough and all(choice.verb is command.verb and _names_one_hero(choice) for choice in among):
            return telling.hero(command.picks[0].face)
    throw = intent(telling.match.table, ROLL).move if command == ROLL != among[-1] else None
    last_one = isinstance(throw, Throw) and len(throw.kept) == DICE - 1
    return part("last-one") if last_one and not telling.brief else words_for(command, telling)


def _names_one_hero(command: Command) -> bool:
    return len(command.picks) == 1 and command.picks[0].count is None


@tell.register
def _your_choice(_: YourChoice, telling: Telling) -> None:
    telling.say("prompt.open-last" if telling.game.rolls == ROLLS else "prompt.open")


@tell.register
def _your_roll(_: YourRoll, telling: Telling) -> None:
    telling.say(
        "prompt.roll" if telling.game.players > 1 else "prompt.roll-alone", name=telling.name(telling.game.player)
    )


@tell.register
def _pick_one(fact: PickOne, telling: Telling) -> None:
    telling.say("which.wild" if fact.wild else "which.score" if fact.scoring else "which.keep")


@tell.register
def _nudge(fact: Nudge, telling: Telling) -> None:
    if fact.best is None:
        telling.say("nudge.open", name=telling.name(telling.game.player))
        return
    key = f"nudge.{'choice' if telling.game.rolls else 'roll'}-{fact.silences}"
    telling.say(key, name=telling.name(telling.game.player), choice=words_for(fact.best, telling))


@tell.register
def _take_your_time(fact: TakeYourTime, telling: Telling) -> None:
    telling.say(f"nudge.{fact.expect}")


@tell.register
def _not_understood(fact: NotUnderstood, telling: Telling) -> None:
    telling.sound("miss")
    telling.say("miss.spoken" if fact.spoken else "miss.typed")


def words_for(command: Command, telling: Telling) -> str:
    words = spoken_form(command, telling.theme)
    again = command.verb in (Verb.ROLL, Verb.REROLL) and telling.started and telling.game.rolls > 0
    return part("again", roll=words) if again else words
