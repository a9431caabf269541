"""Questions and prompts."""

from voicegame.commands.command import Command, Verb
from voicegame.commands.notation import spoken_form
from voicegame.dialogue.facts.questions import Choose, NotUnderstood, Nudge, PickOne, Question, TakeYourTime, YourRoll
from voicegame.dialogue.states import (
    CountTheLast,
    DidYouSay,
    FairPlayOffer,
    HowManyOf,
    MoveOffer,
    NewGameCheck,
    PlayAgain,
    QuitCheck,
    ResumeOffer,
    RobotOffer,
)
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.narration.lines.who_plays import QUESTIONS, ask_about_players, who_plays
from voicegame.narration.telling import Telling, tell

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
        case DidYouSay(command):
            telling.say("question.misheard", choice=words_for(command, telling))
        case MoveOffer(Command(Verb.NUMBER)):
            telling.say("question.alone")
        case MoveOffer(Command(Verb.UNDO)):
            telling.say("careful.undo")
        case MoveOffer(command):
            telling.say("question.move" if telling.game.rolls else "question.roll", choice=words_for(command, telling))
        case FairPlayOffer(rotating=True):
            telling.say("question.fair-play")
        case CountTheLast(scored):
            telling.say("question.count-the-last", number=english.number(scored.points - 1))
        case HowManyOf(hero):
            telling.say("question.how-many-of", heroes=telling.theme.heroes[hero].plural)
        case about:
            telling.say(_PLAIN_QUESTIONS[type(about)])


@tell.register
def _choose(fact: Choose, telling: Telling) -> None:
    words = [words_for(choice, telling) for choice in fact.choices]
    telling.say("prompt.two" if len(words) > 1 else "prompt.one", other=words[0], best=words[-1])


@tell.register
def _your_roll(fact: YourRoll, telling: Telling) -> None:
    if telling.game.players == 1:
        telling.say("prompt.roll-alone")
    else:
        telling.say("prompt.next-roll" if fact.turn_passed else "prompt.roll", name=telling.name(telling.game.player))


@tell.register
def _pick_one(fact: PickOne, telling: Telling) -> None:
    telling.say("which.wild" if fact.wild else "which.score" if fact.scoring else "which.keep")


@tell.register
def _nudge(fact: Nudge, telling: Telling) -> None:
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
