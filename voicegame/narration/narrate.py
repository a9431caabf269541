"""Facts into cues."""

import importlib
import pkgutil
from collections.abc import Iterable

from voicegame.dialogue.facts.fact import Lesson, Repeated, Statement, Subject
from voicegame.narration import lines
from voicegame.narration.cues import Count, Cue, Say
from voicegame.narration.telling import Telling, tell

for _module in pkgutil.walk_packages(lines.__path__, f"{lines.__name__}."):
    importlib.import_module(_module.name)


def narrate(statements: Iterable[Statement]) -> list[Cue]:
    cues: list[Cue] = []
    for statement in statements:
        telling = Telling(statement)
        tell(statement.fact, telling)
        cues += telling.cues
    return cues


def sentences(cues: Iterable[Cue]) -> list[str]:
    return [cue.text for cue in cues if isinstance(cue, Say | Count)]


@tell.register
def _repeated(fact: Repeated, telling: Telling) -> None:
    telling.add(*map(Say, sentences(narrate(fact.statements))))


@tell.register
def _lesson(fact: Lesson, telling: Telling) -> None:
    by_hand = fact.subject is Subject.KEEPING and telling.match.real_dice
    alone = fact.subject is Subject.GOAL and telling.game.players == 1
    telling.say("lesson.keeping-by-hand" if by_hand else "lesson.goal-alone" if alone else f"lesson.{fact.subject}")
