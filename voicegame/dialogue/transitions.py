"""How asides come and go on top of a stage."""

from voicegame.dialogue.states import (
    Aside,
    Opening,
    State,
    YesOrNo,
)
from voicegame.table.match import Match


def opening(saved: Match | None = None) -> State:
    return State(Opening(saved))


def interrupt(state: State, aside: Aside) -> State:
    """It takes the place of an open yes-or-no question, and of an earlier aside of its kind."""
    return State(state.stage, (*close(drop_question(state), type(aside)).asides, aside))


def drop_question(state: State) -> State:
    """Any command but "repeat" does this. Other asides outlast it."""
    return close(state, YesOrNo)


def close(state: State, kind: type) -> State:
    return State(state.stage, tuple(aside for aside in state.asides if not isinstance(aside, kind)))
