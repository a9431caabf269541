"""What a word or a sound means, and a kind word for a feeling."""

from voicegame.commands.topics import Feeling, Topic
from voicegame.dialogue.facts.standing import Explained, KindWord, SoundsExplained
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.narration.telling import Telling, key_of, tell
from voicegame.rules.dice import HEROES

_SOUNDS = (
    "rattle",
    "wild",
    "hero-0",
    "step-1",
    "slide",
    "team",
    "hold",
    "free",
    "undo",
    "miss",
    "robot",
    "yahtzee",
    "win",
)
_WOULD_END_SOON = (Feeling.BORED, Feeling.TIRED)


@tell.register
def _explained(fact: Explained, telling: Telling) -> None:
    if fact.face is not None:
        telling.say("explain.hero", hero=telling.hero(fact.face))
    elif fact.topic is Topic.COLOURS:
        _colours(telling)
    elif fact.topic is Topic.DICE and telling.settings.rules.real_dice:
        telling.say("explain.dice-real")
    else:
        telling.say(f"explain.{key_of(fact.topic)}", heroes=english.listed(map(telling.hero, HEROES)))


def _colours(telling: Telling) -> None:
    if not telling.started:
        telling.say("explain.colours-later")
        return
    lineup = telling.match.lineup
    if not lineup.names:
        telling.say("explain.colours-as-names", name=telling.name(telling.game.player))
        return
    seats = (part("has-colour", name=lineup.name(each), colour=lineup.colour(each)) for each in range(lineup.players))
    telling.say("explain.colours", seats=english.listed(seats))


@tell.register
def _sounds(_: SoundsExplained, telling: Telling) -> None:
    for name in _SOUNDS:
        telling.sound(name)
        telling.say(f"sounds.{name}", hero=telling.hero(0))


@tell.register
def _kind_word(fact: KindWord, telling: Telling) -> None:
    idle = fact.feeling in _WOULD_END_SOON and not (telling.started and not telling.game.over)
    telling.say(f"feeling.{key_of(fact.feeling)}{'-idle' if idle else ''}")
