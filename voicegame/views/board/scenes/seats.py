"""The players' cards."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.states import ChildCounts, SamePlayers
from voicegame.family.lineup import Lineup
from voicegame.rules.dice import HEROES, WILD
from voicegame.rules.events import TiebreakRolled
from voicegame.rules.game import Game
from voicegame.views.board.scenes.foreseeing import lineup_after
from voicegame.views.board.scenes.scene import Icon, SeatCard

Tiebreak = Mapping[int, int | None]  # the wilds that each tied player has thrown


def tiebreak_after(before: Tiebreak, events: Iterable[object], now: Conversation) -> Tiebreak:
    """The rules forget the throws once there is a winner, but the board goes on showing what decided it."""
    game = now.match.table.game if now.match else None
    if game and game.over:
        throws = [event for event in events if isinstance(event, TiebreakRolled)]
        return {**before, **{throw.player: throw.dice.count(WILD) for throw in throws}}
    return {**dict.fromkeys(game.tied), **dict(zip(game.tied, game.tiebreak_wilds, strict=False))} if game else {}


def seats_of(now: Conversation, tiebreak: Tiebreak) -> tuple[SeatCard, ...]:
    if match := now.shown_match:
        lineup, game = match.lineup, match.table.game
    elif isinstance(now.state.top, SamePlayers) and (same := lineup_after(now, Command(Verb.YES))):
        lineup, game = same, Game(same.players, ())
    else:
        return ()
    best = _best_before(now, lineup, game) if lineup.players == 1 else None
    seats = [_seat(lineup, game, player, tiebreak, best) for player in range(lineup.players)]
    if isinstance(asked := now.state.awaited, ChildCounts):  # the total would give the answer away
        player, points = asked.scored.player, asked.scored.points
        seats[player] = replace(seats[player], total=asked.reached if asked.start else seats[player].total - points)
    if now.match and not now.match.begun and not game.left and game.players > 1:
        seats = [_before_the_start(seat, player, game) for player, seat in enumerate(seats)]
    for player in game.left if now.playing else ():
        seats[player] = replace(seats[player], command=Command(Verb.COME_BACK, number=player + 1))
    return tuple(seats)


def icon_of(lineup: Lineup, player: int) -> Icon:
    return Icon("robot") if lineup.is_robot(player) else Icon(colour=lineup.colour(player), shape=lineup.shape(player))


def icons_of(lineup: Lineup) -> tuple[Icon, ...]:
    return tuple(icon_of(lineup, player) for player in range(lineup.players))


def _before_the_start(seat: SeatCard, player: int, game: Game) -> SeatCard:
    return replace(seat, starts=player == game.starter, command=Command(Verb.STARTER, number=player + 1))


def _best_before(now: Conversation, lineup: Lineup, game: Game) -> int | None:
    roster = now.settings.roster
    if game.over and roster.results:
        return roster.results[-1].standings[0].best_before
    return roster.player(lineup.name(0)).best_solo


def _seat(lineup: Lineup, game: Game, player: int, tiebreak: Tiebreak, best: int | None) -> SeatCard:
    spaces = {token.hero: token.space for token in game.tokens_of(player)}
    return SeatCard(
        name=lineup.name(player),
        colour=lineup.colour(player),
        shape=lineup.shape(player),
        robot=lineup.is_robot(player),
        total=game.total(player),
        spaces=tuple(map(spaces.get, HEROES)),
        team_tokens=game.teams_of(player),
        tokens_left=game.tokens_left(player),
        head_start=game.spaces_given(player),
        left=player in game.left,
        tied=player in tiebreak,
        wilds=tiebreak.get(player),
        best=best,
    )
