from voicegame.commands.command import Command, Verb
from voicegame.dialogue.states import DidYouSay, Paused, Playing, QuitCheck, State
from voicegame.dialogue.transitions import drop_question, interrupt


def test_one_question_is_open_at_a_time_and_a_pause_outlasts_it():
    paused = interrupt(State(Playing()), Paused())
    asking = interrupt(interrupt(paused, DidYouSay(Command(Verb.RESUME))), QuitCheck())
    assert asking.asides == (Paused(), QuitCheck())
    assert drop_question(asking) == paused
