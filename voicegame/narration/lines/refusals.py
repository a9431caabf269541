"""Why a move can't be made, and taking one back."""

from voicegame.dialogue.facts.refusals import Refused, Snag, TakenBack
from voicegame.narration.telling import Telling, key_of, tell

_SNAGS = {
    Snag.NOTHING_TO_SCORE: "refuse.nothing-yet",
    Snag.NO_SUCH_POSITION: "refuse.no-such-position",
    Snag.NOTHING_TO_UNDO: "undo.nothing",
}


@tell.register
def _refused(fact: Refused, telling: Telling) -> None:
    face = fact.face
    values = {} if face is None else {"hero": telling.hero(face), "showing": telling.heroes(face, fact.showing)}
    telling.say(f"refuse.{key_of(fact.reason)}", **values)


@tell.register
def _snag(fact: Snag, telling: Telling) -> None:
    telling.say(_SNAGS[fact])


@tell.register
def _taken_back(_: TakenBack, telling: Telling) -> None:
    telling.sound("undo", 0.2)
    telling.say("undo.done")
