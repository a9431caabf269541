"""Stickers."""

from voicegame.dialogue.facts.evening import Album, NewSticker
from voicegame.family.album import BEST, GAME, SOME_YAHTZEE, STICKERS, TEAM, TO_COLLECT, TOGETHER, YAHTZEES
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.narration.cues import Step
from voicegame.narration.telling import Telling, tell
from voicegame.themes.theme import Theme

_NAMES = {
    GAME: "sticker-game",
    TEAM: "sticker-team",
    TOGETHER: "sticker-together",
    BEST: "sticker-best",
    SOME_YAHTZEE: "yahtzee",
}


def sticker_name(sticker: str, theme: Theme) -> str:
    if sticker in YAHTZEES:
        return part("sticker-hero", hero=theme.heroes[YAHTZEES.index(sticker)].name)
    return part(_NAMES[sticker])


@tell.register
def _new_sticker(fact: NewSticker, telling: Telling) -> None:
    telling.add(Step("sticker", fact.players[0], number=STICKERS.index(fact.sticker)))
    telling.sound("sticker", 0.3)
    names = english.listed(map(telling.name, fact.players))
    telling.say("album.new", name=names, sticker=sticker_name(fact.sticker, telling.theme))


@tell.register
def _album(fact: Album, telling: Telling) -> None:
    has = telling.settings.roster.player(fact.name).stickers
    telling.add(Step("album"))
    if has:
        stickers = english.listed(sticker_name(each, telling.theme) for each in STICKERS if each in has)
        telling.say("album.has", name=fact.name, count=english.amount(len(has), "sticker"), stickers=stickers)
    else:
        telling.say("album.empty", name=fact.name)
    if wanted := next((each for each in TO_COLLECT if each not in has), None):
        telling.say("album.next", sticker=sticker_name(wanted, telling.theme))
    else:
        telling.say("album.full")
