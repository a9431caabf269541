"""The villain's path, and the albums."""

from voicegame.commands.command import Command, Verb, switch
from voicegame.dialogue.conversation import Conversation
from voicegame.family import album
from voicegame.narration.lines.album import sticker_name
from voicegame.rules import villain
from voicegame.views.board.scenes.scene import AlbumPage, Chase, Icon, Option, Sticker
from voicegame.views.board.scenes.seats import icon_of

ALBUM = Option("extra", Command(Verb.ALBUM), label="Album", pictures=(Icon("album"),))
_PICTURES = {
    album.GAME: Icon("flag"),
    album.TEAM: Icon("team"),
    album.TOGETHER: Icon("cake"),
    album.BEST: Icon("trophy"),
    album.SOME_YAHTZEE: Icon("die"),
    **{sticker: Icon(hero=hero) for hero, sticker in enumerate(album.YAHTZEES)},
}


def together_switch(now: Conversation) -> Option:
    on = now.rules.together
    return Option(
        "extra", switch("together", not on), label="Together", pictures=(Icon("cake"),), chosen=on, key="together"
    )


def chase_of(now: Conversation) -> Chase | None:
    if not (now.match and (game := now.match.table.game).rules.together):
        return None
    looks = now.theme.villain
    return Chase(looks.name, looks.picture, villain.path(game), villain.steps_left(game), game.won)


def albums_of(now: Conversation) -> tuple[AlbumPage, ...]:
    if not (lineup := now.match.lineup if now.match else now.settings.lineup):
        return ()
    names = lineup.everybody[: lineup.people]
    return tuple(AlbumPage(name, icon_of(lineup, seat), _stickers(now, name)) for seat, name in enumerate(names))


def _stickers(now: Conversation, name: str) -> tuple[Sticker, ...]:
    has = now.settings.roster.player(name).stickers
    shown = (each for each in album.STICKERS if each in has or each in album.TO_COLLECT)
    return tuple(Sticker(sticker_name(each, now.theme), _PICTURES[each], each in has) for each in shown)
