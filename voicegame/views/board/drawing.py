"""The conversation as the board draws it, and as the listener needs to know it."""

from voicegame.commands.moment import Expect, Moment
from voicegame.commands.notation import plain_form
from voicegame.dialogue.advice import best_choice, score_choices
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.prompts import question_text
from voicegame.dialogue.reply import Reply
from voicegame.family.settings import COLOURS, Lineup
from voicegame.rules.dice import DICE, HEROES, WILD, Chance, Face
from voicegame.rules.game import MAX_PLAYERS, ROLLS, Game
from voicegame.rules.moves import Throw
from voicegame.rules.scoring import TEAM, count, legal_targets, worth
from voicegame.strategy.plans import plans
from voicegame.table.match import Table
from voicegame.views.board.scene import Asking, Die, Option, Phase, Scene, Seat


def moment_of(talk: Conversation) -> Moment:
    if not talk.match or not talk.match.table.game.rolls:
        return Moment(talk.expect, talk.paused)
    game = talk.match.table.game
    likely = [hero for hero in game.open_heroes(game.player) if count(game.dice, hero) or hero in legal_targets(game)]
    return Moment(talk.expect, talk.paused, frozenset(likely), game.rolls == ROLLS)


def scene_of(talk: Conversation) -> Scene:
    table = talk.match.table if talk.match else None
    game = table.game if table else None
    choosing = game is not None and game.rolls > 0 and not talk.robots_turn
    held = (table.held or frozenset()) if table and game and game.rolls < ROLLS else frozenset()
    best = plans(game)[0].move if game and choosing else None
    advised = best.kept if isinstance(best, Throw) else frozenset()
    return Scene(
        phase=_phase(game),
        paused=talk.paused,
        seats=_seats(talk),
        player=game.player if game and not game.over else None,
        dice=tuple(Die(face, at in held, at in advised) for at, face in enumerate(table.last_dice if table else ())),
        rolls_left=0 if not game or game.over else 1 if game.tied else ROLLS - game.rolls,
        can_hold=choosing and game is not None and game.rolls < ROLLS,
        wild_counts_as=_wild_counts_as(table) if table and choosing else None,
        team_tokens_left=len(game.pile) if game and game.has_teams else 0,
        winner=game.winner if game else None,
        asking=_asking(talk),
        options=(*_answers(talk), *(_moves(talk, table) if table and not (talk.stage or talk.robots_turn) else ())),
        can_undo=bool(talk.match and talk.match.history),
        screen_reader=talk.settings.screen_reader,
        less_talking=talk.settings.less_talking,
        equal_turns=game.equal_turns if game else talk.settings.equal_turns or talk.start.equal_turns,
        clever_robot=talk.settings.clever_robot,
    )


def _phase(game: Game | None) -> Phase:
    if game is None:
        return "setup"
    return "over" if game.over else "tiebreak" if game.tied else "choice" if game.rolls else "roll"


def _seats(talk: Conversation) -> tuple[Seat, ...]:
    if match := talk.match or talk.saved:
        lineup, game = match.lineup, match.table.game
    elif talk.stage == "same-players" and talk.settings.lineup:
        lineup, game = talk.settings.lineup, Game(talk.settings.lineup.players, Chance(0), ())
    else:
        return ()
    return tuple(_seat(lineup, game, player) for player in range(lineup.players))


def _seat(lineup: Lineup, game: Game, player: int) -> Seat:
    spaces = {token.hero: token.space for token in game.tokens_of(player)}
    return Seat(
        name=lineup.name(player),
        colour=COLOURS[player],
        robot=lineup.is_robot(player),
        total=game.total(player),
        spaces=tuple(map(spaces.get, HEROES)),
        team_tokens=game.teams_of(player),
        tokens_left=game.tokens_left(player),
    )


def _wild_counts_as(table: Table) -> Face | None:
    held_heroes = {table.game.dice[at] for at in table.held or ()} - {WILD}
    aim = table.aim if table.aim is not None else held_heroes.pop() if len(held_heroes) == 1 else best_choice(table).aim
    return None if aim == TEAM else aim


def _asking(talk: Conversation) -> Asking | None:
    if talk.topic is None:
        return None
    command = talk.offer.command if talk.offer else None
    hero = command.picks[0].face if command and command.picks else None
    return Asking(talk.topic, question_text(Reply(talk)), plain_form(command, talk.theme) if command else None, hero)


def _answers(talk: Conversation) -> tuple[Option, ...]:
    if talk.expect is Expect.NUMBER:
        return tuple(Option("number", str(people), number=people) for people in range(1, MAX_PLAYERS + 1))
    return (Option("no", "no"), Option("yes", "yes")) if talk.topic else ()


def _moves(talk: Conversation, table: Table) -> tuple[Option, ...]:
    game = table.game
    if not game.rolls:
        return (Option("roll", "roll", recommended=True),)
    best, options = best_choice(table), []
    if game.rolls < ROLLS and len(table.held or ()) < DICE:
        line = "roll" if table.held else "roll all"  # with nothing held, "roll" would keep what the narrator advises
        options.append(Option("roll", line, recommended=plain_form(best.command, talk.theme) == line))
    for choice in score_choices(table):
        line, recommended = plain_form(choice.command, talk.theme), choice == best
        if choice.aim is None or choice.aim == TEAM:
            options.append(Option("team", line, recommended=recommended))
        else:
            options.append(Option("score", line, choice.aim, worth(game, choice.aim), recommended))
    return tuple(options)
