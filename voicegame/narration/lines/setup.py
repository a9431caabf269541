"""Starting, stopping and settings."""

from voicegame.commands.command import Verb
from voicegame.dialogue.facts.setup import PeopleCounted, Remark, Seated, SettingChanged
from voicegame.family.lineup import Lineup
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.language.sayable import can_say
from voicegame.narration.telling import Telling, key_of, tell

_REMARKS = {
    Remark.HELLO: "setup.hello",
    Remark.OKAY: "setup.okay",
    Remark.TOO_MANY_PLAYERS: "setup.too-many",
    Remark.NOT_STARTED: "setup.not-started",
    Remark.ANSWER_FIRST: "setup.answer-first",
    Remark.NO_NUMBER_NEEDED: "refuse.number",
    Remark.NEW_GAME: "setup.new-game",
    Remark.ANOTHER_GAME: "setup.again",
    Remark.WELCOME_BACK: "setup.resumed",
    Remark.BACK_IN_A_TIE: "setup.resumed-tied",
    Remark.PAUSED: "pause.paused",
    Remark.PLAYING_ON: "pause.resumed",
    Remark.GOODBYE: "setup.goodbye",
}


@tell.register
def _remark(fact: Remark, telling: Telling) -> None:
    telling.say(_REMARKS[fact])


@tell.register
def _people(fact: PeopleCounted, telling: Telling) -> None:
    telling.say("setup.people", players=english.amount(fact.people, "player"))


@tell.register
def _seated(_: Seated, telling: Telling) -> None:
    lineup = telling.match.lineup
    first, *others = lineup.everybody
    turns = english.amount(telling.game.tokens_left(0), "turn")
    if any(lineup.names) and not others:
        telling.say("setup.named-alone", name=first, turns=turns)
    elif any(lineup.names):
        telling.say("setup.colours", seats=english.listed(_seat(lineup, seat) for seat in range(lineup.players)))
    elif lineup.people > 1:
        telling.say("setup.youngest", first=first, others=part("then").join(others))
    else:
        key = "setup.with-robot" if lineup.robot else "setup.alone"
        telling.say(key, turns=turns)


def _seat(lineup: Lineup, seat: int) -> str:
    """Whoever has no name that the voice can say is called by their colour, and "Red is red" tells nothing."""
    name, colour = lineup.name(seat), lineup.colour(seat)
    if name.casefold() != colour and can_say(lineup.seat(seat).say_like or name):
        return part("seat", name=name, colour=colour)
    return part("seat-by-colour", name=name, number=english.number(seat + 1))


@tell.register
def _setting(fact: SettingChanged, telling: Telling) -> None:
    if fact.verb in (Verb.EFFECTS_LOUDER, Verb.EFFECTS_QUIETER) and not fact.at_limit:
        telling.sound("wild")
    telling.say(f"setting.{key_of(fact.verb)}{'-limit' if fact.at_limit else ''}")
