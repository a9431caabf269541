"""The unfinished games that can be gone back to."""

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.conversation import Conversation
from voicegame.views.board.scenes.scene import OldGameCard
from voicegame.views.board.scenes.seats import icons_of


def old_games_of(now: Conversation) -> tuple[OldGameCard, ...]:
    return tuple(
        OldGameCard(
            played=game.played,
            names=game.match.lineup.everybody,
            pictures=icons_of(game.match.lineup),
            totals=game.match.table.game.totals,
            command=Command(Verb.OLD_GAME, number=place),
        )
        for place, game in enumerate(now.old_games, start=1)
    )
