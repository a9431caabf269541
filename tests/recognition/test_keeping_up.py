"""A listener that falls behind, or gets sound with a gap in it."""

import numpy as np
import pytest

from tests.dialogue.family import faces
from tests.recognition.scenes import THEME, scene, timeline
from voicegame.commands.attention import Verdict
from voicegame.commands.moment import Expect, Moment
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.inputs import Launched, Told
from voicegame.dialogue.respond import respond
from voicegame.family.lineup import Lineup
from voicegame.recognition import interpreter
from voicegame.recognition.expecting.primed import Primed
from voicegame.recognition.gated_listener import GatedListener
from voicegame.recognition.keeping_up import Haste, KeepingUp
from voicegame.recognition.outcomes import Settled
from voicegame.rules.chance import Chance
from voicegame.sound.capture import BLOCK, Capture


def after(*spells):
    """Each spell is its seconds, and how late the listener is in them."""
    pace = KeepingUp()
    for seconds, late in spells:
        for _ in range(seconds * 10):
            pace.note(0.1, late)
    return pace


@pytest.mark.parametrize(
    ("spells", "haste", "too_slow"),
    [
        ([(5, 3), (1, 0)], Haste.NONE, False),  # the recognizers were loading
        ([(5, 0), (1, 0.2), (1, 0)], Haste.NONE, False),
        ([(5, 0), (1, 0.4), (1, 0)], Haste.SOME, False),
        ([(5, 0), (1, 1)], Haste.MUCH, False),
        ([(5, 0), (3, 3), (30, 0)], Haste.SOME, False),
        ([(5, 0), (3, 3), (70, 0)], Haste.NONE, False),
        ([(20, 0), (1, 2)] * 3, Haste.MUCH, True),
        ([(200, 0), (1, 2)] * 3, Haste.MUCH, False),
        ([(60, 3)], Haste.MUCH, True),
    ],
)
def test_haste_follows_the_backlog(spells, haste, too_slow):
    pace = after(*spells)
    assert (pace.haste, pace.too_slow) == (haste, too_slow)


def test_in_haste_a_clear_command_is_heard_without_the_optional_work(listener, monkeypatch):
    monkeypatch.setattr(interpreter, "read_otherwise", None)
    monkeypatch.setattr(Primed, "transcribe", None)
    listener.hurry(Haste.SOME)
    try:
        assert timeline(listener, scene("Keep the Storms."))[-1][1].verdict is Verdict.ACT
    finally:
        listener.hurry(Haste.NONE)


@pytest.mark.parametrize(
    ("at", "trouble", "rolls"),
    [
        (0.2, {"after_gap": True}, True),
        (2.3, {"after_gap": True}, False),
        (1.9, {"complete": False}, False),
        (3.15, {"complete": False}, False),
        (None, {"late": 0.5}, True),
        (None, {"late": 2.5}, False),
    ],
)
def test_a_command_in_impaired_sound_is_asked_about_and_not_obeyed(any_listener, at, trouble, rolls):
    outcomes, sound = [], scene(1.6, "Roll the dice!")
    any_listener.start_afresh()
    any_listener.expect(Moment(Expect.ROLL))
    gated = GatedListener(any_listener, lambda outcome, _: outcomes.append(outcome), print)
    for step, block in enumerate(sound[: len(sound) // BLOCK * BLOCK].reshape(-1, BLOCK)):
        troubled = at is None or step == round(at * 100)
        gated.hear(Capture(block, np.zeros_like(block), False, **trouble if troubled else {}))
    (heard,) = [each for each in outcomes if isinstance(each, Settled)]
    game = respond(Conversation(Start(THEME, Chance(1, faces("SSHW*")), Lineup(1))), Launched()).conversation
    reply = respond(game, Told(heard.command, heard.manner))
    assert bool(reply.events) == rolls and (reply.conversation.expect is Expect.YES_NO) != rolls
