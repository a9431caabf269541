import pytest

from voicegame.commands.command import Command, Verb
from voicegame.dialogue import states
from voicegame.dialogue.states import DidYouSay, Goodbye, Opening, Paused, PlayAgain, Playing, QuitCheck, State
from voicegame.dialogue.transitions import NEXT_STAGES, drop_question, enter, interrupt, opening


def test_every_stage_can_be_reached_and_can_be_left():
    stages = {kind for kind in vars(states).values() if hasattr(kind, "__dataclass_fields__")}
    stages = {kind for kind in stages if issubclass(kind, states.Stage) and not kind.__subclasses__()}
    reached = {Opening}
    while more := set().union(*(NEXT_STAGES[stage] for stage in reached)) - reached:
        reached |= more
    assert reached == stages == set(NEXT_STAGES)
    assert all(Goodbye in NEXT_STAGES[stage] for stage in stages - {Opening, Goodbye})


def test_a_step_that_is_not_in_the_table_is_a_fault():
    with pytest.raises(AssertionError):
        enter(opening(), PlayAgain())


def test_one_question_is_open_at_a_time_and_a_pause_outlasts_it():
    paused = interrupt(State(Playing()), Paused())
    asking = interrupt(interrupt(paused, DidYouSay(Command(Verb.RESUME))), QuitCheck())
    assert asking.asides == (Paused(), QuitCheck())
    assert drop_question(asking) == paused
    assert enter(asking, Playing()) == State(Playing())
