"""Starting, stopping and settings."""

from voicegame.commands.command import Verb
from voicegame.dialogue.facts.setup import PeopleCounted, Remark, Seated, SettingChanged
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.narration.telling import Telling, key_of, tell

_REMARKS = {
    Remark.HELLO: "setup.hello",
    Remark.OKAY: "setup.okay",
    Remark.TOO_MANY_PLAYERS: "setup.too-many",
    Remark.NOT_STARTED: "setup.not-started",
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
    if lineup.names and lineup.players == 1:
        telling.say("setup.named-alone", name=lineup.name(0))
    elif lineup.names:
        seats = [
            part("seat", name=lineup.name(player), colour=lineup.colour(player)) for player in range(lineup.players)
        ]
        telling.say("setup.colours", seats=english.listed(seats))
    elif lineup.people > 1:
        telling.say("setup.youngest", others=part("then").join(map(lineup.name, range(1, lineup.players))))
    else:
        telling.say("setup.with-robot" if lineup.robot else "setup.alone")


@tell.register
def _setting(fact: SettingChanged, telling: Telling) -> None:
    if fact.verb in (Verb.EFFECTS_LOUDER, Verb.EFFECTS_QUIETER) and not fact.at_limit:
        telling.sound("wild")
    telling.say(f"setting.{key_of(fact.verb)}{'-limit' if fact.at_limit else ''}")
