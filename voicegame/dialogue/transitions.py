"""Every way in which the state changes. Nothing else makes a `State`."""

from voicegame.dialogue.states import (
    Aside,
    FairPlayOffer,
    Goodbye,
    HowManyPlayers,
    IsThatEverybody,
    Opening,
    PlayAgain,
    Playing,
    Resting,
    ResumeOffer,
    RobotOffer,
    SamePlayers,
    Stage,
    State,
    YesOrNo,
)
from voicegame.table.match import Match

_NEW_GAME = {SamePlayers, HowManyPlayers, Playing}  # the last when the command line has named the players
_AT_ANY_TIME = {*_NEW_GAME, IsThatEverybody, RobotOffer, Goodbye}  # names, or an old game, can come at any stage

NEXT_STAGES: dict[type[Stage], set[type[Stage]]] = {
    Opening: {ResumeOffer, *_NEW_GAME},
    ResumeOffer: {ResumeOffer, *_AT_ANY_TIME},
    SamePlayers: _AT_ANY_TIME,
    HowManyPlayers: _AT_ANY_TIME,
    IsThatEverybody: _AT_ANY_TIME,
    RobotOffer: _AT_ANY_TIME,
    Playing: {PlayAgain, *_AT_ANY_TIME},
    PlayAgain: {FairPlayOffer, Resting, *_AT_ANY_TIME},
    Resting: {FairPlayOffer, *_AT_ANY_TIME},
    FairPlayOffer: _AT_ANY_TIME,
    Goodbye: set(),
}


def opening(saved: Match | None = None) -> State:
    return State(Opening(saved))


def enter(state: State, stage: Stage) -> State:
    """A new stage, or a move in this one, ends every aside: a question is dropped, and a pause is over."""
    assert type(stage) in NEXT_STAGES[type(state.stage)], f"{state.stage} can't lead to {stage}"
    return State(stage)


def interrupt(state: State, aside: Aside) -> State:
    """It takes the place of an open yes-or-no question, and of an earlier aside of its kind."""
    return State(state.stage, (*close(drop_question(state), type(aside)).asides, aside))


def drop_question(state: State) -> State:
    """Any command but "repeat" does this. Other asides outlast it."""
    return close(state, YesOrNo)


def close(state: State, kind: type) -> State:
    return State(state.stage, tuple(aside for aside in state.asides if not isinstance(aside, kind)))
