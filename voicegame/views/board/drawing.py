"""The conversation as the board draws it."""

from voicegame.commands.moment import Expect
from voicegame.commands.notation import plain_form
from voicegame.dialogue import states
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.prompts import open_question
from voicegame.dialogue.reply import Reply
from voicegame.family.lineup import COLOURS, Lineup
from voicegame.narration.narrate import narrate, sentences
from voicegame.rules.dice import DICE, HEROES, WILD, Face
from voicegame.rules.game import MAX_PLAYERS, ROLLS, Game
from voicegame.rules.moves import Throw
from voicegame.rules.scoring import TEAM, worth
from voicegame.strategy.plans import plans
from voicegame.table.advice import best_choice, score_choices
from voicegame.table.match import Table
from voicegame.views.board.scene import Asking, Die, Option, Phase, Scene, Seat, Topic

_TOPICS: dict[type, Topic] = {
    states.ResumeOffer: "resume",
    states.SamePlayers: "same-players",
    states.HowManyPlayers: "players",
    states.IsThatEverybody: "same-players",
    states.OtherPlayersCheck: "new-game",
    states.WhatName: "move",
    states.IsYourName: "move",
    states.DeletePlayerCheck: "move",
    states.RobotOffer: "robot",
    states.PlayAgain: "again",
    states.FairPlayOffer: "equal-turns",
    states.CountTheLast: "players",
    states.HowManyOf: "players",
    states.MoveOffer: "move",
    states.DidYouSay: "move",
    states.NewGameCheck: "new-game",
    states.QuitCheck: "quit",
}


def scene_of(conversation: Conversation) -> Scene:
    table = conversation.match.table if conversation.match else None
    game = table.game if table else None
    choosing = game is not None and game.rolls > 0 and not conversation.robots_turn
    held = (table.held or frozenset()) if table and game and game.rolls < ROLLS else frozenset()
    best = plans(game)[0].move if game and choosing else None
    advised = best.kept if isinstance(best, Throw) else frozenset()
    return Scene(
        phase=_phase(game),
        paused=conversation.paused,
        seats=_seats(conversation),
        player=game.player if game and not game.over else None,
        dice=tuple(Die(face, at in held, at in advised) for at, face in enumerate(table.last_dice if table else ())),
        rolls_left=0 if not game or game.over else 1 if game.tied else ROLLS - game.rolls,
        can_hold=choosing and game is not None and game.rolls < ROLLS,
        wild_counts_as=_wild_counts_as(table) if table and choosing else None,
        team_tokens_left=len(game.pile) if game and game.has_teams else 0,
        winner=game.winner if game else None,
        asking=_asking(conversation),
        options=(
            *_answers(conversation),
            *(_moves(conversation, table) if table and conversation.playing and not conversation.robots_turn else ()),
        ),
        can_undo=bool(conversation.match and conversation.match.history),
        screen_reader=conversation.settings.screen_reader,
        less_talking=conversation.settings.less_talking,
        equal_turns=game.equal_turns if game else conversation.settings.equal_turns or conversation.start.equal_turns,
        clever_robot=conversation.settings.clever_robot,
    )


def _phase(game: Game | None) -> Phase:
    if game is None:
        return "setup"
    return "over" if game.over else "tiebreak" if game.tied else "choice" if game.rolls else "roll"


def _seats(conversation: Conversation) -> tuple[Seat, ...]:
    if match := conversation.shown_match:
        lineup, game = match.lineup, match.table.game
    elif isinstance(conversation.state.stage, states.SamePlayers) and conversation.settings.lineup:
        lineup, game = conversation.settings.lineup, Game(conversation.settings.lineup.players, ())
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


def _asking(conversation: Conversation) -> Asking | None:
    if not (question := open_question(conversation)):
        return None
    reply = Reply(conversation)
    reply.tell(question)
    text = " ".join(sentences(narrate(reply.statements)))
    command = question.about.command if isinstance(question.about, states.MoveOffer | states.DidYouSay) else None
    hero = command.picks[0].face if command and command.picks else None
    return Asking(
        _TOPICS[type(question.about)], text, plain_form(command, conversation.theme) if command else None, hero
    )


def _answers(conversation: Conversation) -> tuple[Option, ...]:
    if conversation.expect is Expect.NUMBER:
        return tuple(Option("number", str(people), number=people) for people in range(1, MAX_PLAYERS + 1))
    return (Option("no", "no"), Option("yes", "yes")) if conversation.expect is Expect.YES_NO else ()


def _moves(conversation: Conversation, table: Table) -> tuple[Option, ...]:
    game = table.game
    if not game.rolls:
        return (Option("roll", "roll", recommended=True),)
    best, options = best_choice(table), []
    if game.rolls < ROLLS and len(table.held or ()) < DICE:
        line = "roll" if table.held else "roll all"  # with nothing held, "roll" would keep what the narrator advises
        options.append(Option("roll", line, recommended=plain_form(best.command, conversation.theme) == line))
    for choice in score_choices(table):
        line, recommended = plain_form(choice.command, conversation.theme), choice == best
        if choice.aim is None or choice.aim == TEAM:
            options.append(Option("team", line, recommended=recommended))
        else:
            options.append(Option("score", line, choice.aim, worth(game, choice.aim), recommended))
    return tuple(options)
