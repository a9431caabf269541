"""The whole scene, put together from its parts."""

from voicegame.commands.command import Command, Verb, switch
from voicegame.dialogue.advising import wild_counts_as
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.facts.evening import BedtimeRemark
from voicegame.dialogue.real_dice.taking_back import called_places
from voicegame.dialogue.states import ChildCounts, Goodbye
from voicegame.family.settings import SPEEDS, VOLUMES
from voicegame.language.messages import message
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.house_rules import RULES
from voicegame.views.board.scenes.dice import can_hold, dice_of, moves_of
from voicegame.views.board.scenes.evening import ALBUM, albums_of, chase_of, together_switch
from voicegame.views.board.scenes.old_games import old_games_of
from voicegame.views.board.scenes.players import set_up_options
from voicegame.views.board.scenes.questions import answers_to, asking_of
from voicegame.views.board.scenes.real_dice import BACK, own_dice_switch
from voicegame.views.board.scenes.scene import Asking, Gauge, Gauges, Icon, Option, Phase, RuleSwitch, Scene
from voicegame.views.board.scenes.seats import Tiebreak, seats_of

CARRY_ON = Option("yes", Command(Verb.RESUME), label="Carry on", pictures=(Icon("play"),))
PLAY_AGAIN = Option("other", Command(Verb.NEW_GAME), label="Play again", pictures=(Icon("again"),))
UNDO = Option("other", Command(Verb.UNDO))
QUIT = Option("other", Command(Verb.QUIT), label="Quit", pictures=(Icon("door"),))


def scene_of(now: Conversation, tiebreak: Tiebreak) -> Scene:
    game = now.match.table.game if now.match else None
    seats, asking, settings = seats_of(now, tiebreak), asking_of(now), now.settings
    asked, results = now.state.awaited, settings.roster.results
    return Scene(
        phase=_phase(game),
        paused=now.paused,
        seats=seats,
        player=asked.scored.player
        if isinstance(asked, ChildCounts)
        else game.player
        if game and not game.over
        else None,
        dice=dice_of(now),
        rolls_left=0 if not game or game.over else 1 if game.tied else ROLLS - game.rolls,
        can_hold=can_hold(now),
        wild_counts_as=wild_counts_as(now),
        team_tokens_left=len(game.pile) if game and game.has_teams else 0,
        winner=game.winner if game else None,
        asking=asking,
        options=_options(now, asking),
        undo=_undo(now),
        screen_reader=settings.screen_reader,
        less_talking=settings.less_talking,
        rules=tuple(_rule_switch(rule, now.rules[rule]) for rule in RULES),
        clever_robot=settings.clever_robot,
        levels=Gauges(
            Gauge(settings.speed, SPEEDS[-1]),
            Gauge(settings.voice_volume, VOLUMES[-1]),
            Gauge(settings.effects_volume, VOLUMES[-1]),
        ),
        old_games=old_games_of(now),
        new_best=bool(
            game and game.over and seats[0].best is not None and results and results[-1].standings[0].new_best
        ),
        last_round=bool(game and game.last_round and not game.over),
        real_dice=bool(now.match and now.match.real_dice),
        chase=chase_of(now),
        albums=albums_of(now),
        last_game=settings.games_to_bedtime == 1,
        goodnight=any(told.fact is BedtimeRemark.GOODNIGHT for told in now.news),
    )


def _undo(now: Conversation) -> Option | None:
    """A spoken "undo" takes back a whole call, but the button goes back one tap at a time from a filled cup."""
    match = now.match
    if match and (cup := match.table.cup) and cup.filled and not cup.called:
        return BACK
    return UNDO if now.rules_said or (match and (match.history or called_places(match.table))) else None


def _rule_switch(rule: str, on: bool) -> RuleSwitch:
    return RuleSwitch(message(f"rule.{rule.replace('_', '-')}-label", {}), on, switch(rule, not on))


def _phase(game: Game | None) -> Phase:
    if game is None:
        return "setup"
    return "over" if game.over else "tiebreak" if game.tied else "choice" if game.rolls else "roll"


def _options(now: Conversation, asking: Asking | None) -> tuple[Option, ...]:
    if asking and asking.topic == "again":
        return (*answers_to(asking, now), ALBUM)
    if asking:
        return (*answers_to(asking, now), *set_up_options(now), *(moves_of(now) if asking.command else ()))
    if now.paused:
        return (CARRY_ON,)
    if not now.match or isinstance(now.state.stage, Goodbye):
        return ()
    if now.match.table.game.over:
        return (PLAY_AGAIN, ALBUM, QUIT)
    if now.match.begun or now.robots_turn:
        return moves_of(now)
    # Beside six faces there is no room, and they must stay where they are when the first is tapped.
    return (*moves_of(now), own_dice_switch(now), *[together_switch(now)] * (not now.match.real_dice))
