"""The echo gate with the real listener and a synthetic narrator, in simulated rooms."""

import numpy as np
import pytest

from rigs.rooms import Room
from rigs.speaking import any_recognizers, synthesize
from voicegame.commands.attention import Verdict
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.notation import plain_form
from voicegame.language.messages import message
from voicegame.recognition.listener import Listener
from voicegame.recognition.outcomes import Firm
from voicegame.themes.loading import default_theme

TAKING_TURNS = message("hearing.taking-turns", {})
NEWS = "Two Storms, a Hulk, a Wolverine, and Spider-Man! He's wild, so that's three Storms, or two Hulks."
BAIT = ["Roll.", "Score Storm.", "Keep the Hulks.", "Undo.", "Score Wolverine."]


def narration(text):
    samples = synthesize(text)
    return samples * 0.08 / samples.std()


def player(text):
    return synthesize(text, pitch=1.2)


@pytest.fixture(scope="module")
def shared_listener():
    return Listener(any_recognizers(), default_theme())


@pytest.fixture
def listener(shared_listener):
    shared_listener.start_afresh()
    shared_listener.expect(Moment(Expect.CHOICE))
    return shared_listener


def bait(room):
    for text in BAIT:
        room.narrate(narration(text))
        room.wait(0.6)
    room.wait(2.5)


def commands(room):
    return [plain_form(each.command, default_theme()) for each in room.settled(Verdict.ACT, Verdict.ASK)]


def test_the_bait_is_obeyed_when_a_player_says_it(listener):
    room = Room(listener)
    room.wait(0.5)
    room.start("player", narration("Score Storm."))
    room.wait(3)
    assert commands(room) == ["score storm"]


@pytest.mark.parametrize(
    "acoustics",
    [
        {},
        {"echo": 0.03},
        {"echo": 2},
        {"delay": 0.6},
        {"delay": 1.8},
        {"drift": -3e-4},
        {"noise": 0.008},
        {"echo": 0.3, "reverberation": 3},
        {"echo": 9, "overdrive": 20},
        {"echo": 1, "delay": 0, "noise": 0},  # the loudspeaker's monitor in the microphone's place
    ],
    ids=str,
)
def test_the_narrator_is_never_obeyed_even_in_its_first_word(listener, acoustics):
    room = Room(listener, **acoustics)
    bait(room)
    assert room.settled(Verdict.ACT, Verdict.ASK, Verdict.MISS) == []
    assert len(room.settled()) <= 1


def test_a_sentence_that_is_said_again_does_not_mislead_the_canceller(listener):
    room = Room(listener)
    for _ in range(8):
        room.narrate(narration("Score Storm."))
    assert room.gate.canceller.path.delay == pytest.approx(0.08 * 16_000, abs=100) and room.outcomes == []


def test_a_clatter_does_not_let_the_narrators_words_in(listener):
    room = Room(listener, echo=2)
    room.narrate(narration(NEWS))
    seconds = np.arange(160_000) / 16_000
    room.start("player", np.random.default_rng(0).normal(0, 0.4, len(seconds)) * np.exp(-30 * (seconds % 0.45)))
    bait(room)
    assert room.settled(Verdict.ACT, Verdict.ASK, Verdict.MISS) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"echo": 0}, {"echo": 0.8}),
        ({"echo": 0}, {"echo": 0.8, "delay": 0.5}),
        ({}, {"echo": 2}),
        ({}, {"delay": 0.093}),
        ({}, {"delay": 0.5}),
        ({}, {"walls": 1}),
    ],
    ids=str,
)
def test_the_narrator_is_not_obeyed_when_the_room_changes(listener, before, after):
    room = Room(listener, **before)
    room.narrate(narration(NEWS))
    room.wait(1)
    vars(room.acoustics).update(after)
    bait(room)
    assert room.settled(Verdict.ACT, Verdict.ASK, Verdict.MISS) == []
    assert len(room.settled()) <= 2


@pytest.mark.parametrize("acoustics", [{"echo": 0}, {}, {"echo": 1.5}, {"delay": 0.4}, {"drift": 1e-4}], ids=str)
def test_a_player_is_heard_over_the_narrator(listener, acoustics):
    room = Room(listener, **acoustics)
    room.narrate(narration(NEWS))
    room.start("narrator", narration(NEWS))
    room.wait(1)
    room.start("player", player("Score Wolverine!"))
    room.wait(3.5)
    assert commands(room) == ["score wolverine"]
    assert all(over_narrator for _, over_narrator in room.outcomes)


def test_an_echo_that_was_not_cancelled_is_not_obeyed_even_if_it_passes_for_a_player(listener, monkeypatch):
    """On a busy machine the loudspeaker runs dry, and its echo comes later from then on."""
    monkeypatch.setattr("voicegame.sound.echo.canceller.EchoCanceller._newest_is_own", lambda _: False)
    monkeypatch.setattr("voicegame.sound.echo.canceller.EchoCanceller.sounds_like_the_game", lambda *_: False)
    room = Room(listener, gives_way=False)
    room.narrate(narration(NEWS))
    for text in BAIT[:3]:
        room.wait(1.5)
        room.acoustics.delay += 0.3
        room.narrate(narration(text))
    room.wait(3)
    assert room.settled(Verdict.ASK) and not room.settled(Verdict.ACT)


def test_a_player_is_heard_again_after_the_delay_has_jumped_about(listener):
    room = Room(listener, gives_way=False)
    room.start("narrator", np.tile(narration(NEWS), 3))
    for delay in (0.11, 0.14, 0.11, 0.17, 0.12, 0.15):
        room.acoustics.delay = delay
        room.wait(0.4)
    room.acoustics.delay = 0.09
    room.wait(5)
    room.start("player", player("Score Wolverine!"))
    room.wait(3.5)
    assert commands(room) == ["score wolverine"]


def test_an_answer_right_after_the_question_is_not_an_interruption(listener):
    room = Room(listener)
    room.narrate(narration(NEWS))
    room.wait(0.25)
    room.start("player", player("Score Wolverine!"))
    room.wait(3.5)
    assert commands(room) == ["score wolverine"]
    assert not any(over_narrator for _, over_narrator in room.outcomes)


def test_the_rest_of_an_utterance_is_heard_through_the_rattle(listener):
    room = Room(listener)
    room.narrate(narration(NEWS))
    room.wait(1)
    room.start_effect("rattle")
    room.start("player", player("Score Wolverine!"))
    room.wait(3.5)
    assert commands(room) == ["score wolverine"]


@pytest.mark.parametrize("pause", [0.25, 0.4])
@pytest.mark.parametrize(("more", "meant"), [("No, the Storms!", "keep storm"), ("And the Storms.", "keep hulk storm")])
def test_a_correction_wins_over_the_saying_back(listener, pause, more, meant):
    room = Room(listener)
    room.narrate(narration(NEWS))
    room.wait(1)
    room.saying_back = narration("Keeping Hulks.")
    room.start("player", np.concatenate([player("Keep the Hulks."), np.zeros(round(16000 * pause)), player(more)]))
    room.wait(5)
    assert commands(room) == [meant] and any(isinstance(each, Firm) for each, _ in room.outcomes)


def test_the_saying_back_does_not_hold_up_its_own_command(listener):
    room = Room(listener)
    room.narrate(narration(NEWS))
    room.wait(1)
    room.saying_back = narration("Score Storm. Undo. Keep the Wolverines.")
    room.start("player", words := player("Keep the Hulks."))
    room.wait(len(words) / 16000 + 0.9)
    assert commands(room) == ["keep hulk"]
    room.wait(3)
    assert commands(room) == ["keep hulk"]


def test_an_echo_that_cannot_be_tamed_brings_turn_taking_until_the_volume_is_down(listener):
    room = Room(listener, echo=9, overdrive=20)
    for _ in range(3):
        room.narrate(narration(NEWS))
        room.wait(1)
    assert room.gate.taking_turns and room.notices == [TAKING_TURNS]
    room.wait(0.5)
    room.start("player", player("Score Wolverine!"))
    room.wait(3.5)
    assert commands(room) == ["score wolverine"]
    vars(room.acoustics).update(echo=0.3, overdrive=1)
    for _ in range(3):
        room.narrate(narration(NEWS))
    assert not room.gate.taking_turns and room.notices == [TAKING_TURNS]


class Tape:
    def __init__(self):
        self.blocks = []

    def skip(self, samples):
        pass

    def feed(self, block):
        self.blocks.append(block)
        return []


def test_the_microphone_is_untouched_while_the_game_is_silent():
    tape = Tape()
    room = Room(tape, noise=0)
    room.narrate(narration(NEWS))
    room.wait(1)
    tape.blocks.clear()
    room.start("player", speech := player("Score Wolverine!"))
    room.wait(2)
    assert np.allclose(np.concatenate(tape.blocks)[: len(speech)], speech, atol=1e-6)
