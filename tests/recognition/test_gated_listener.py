import numpy as np
import pytest

from voicegame.commands.attention import Verdict
from voicegame.commands.command import Command, Verb
from voicegame.recognition.gated_listener import GatedListener
from voicegame.recognition.outcomes import Began, Settled
from voicegame.sound.capture import BLOCK, Capture


class Hears:
    """A listener that makes these words of the first sound that is let through."""

    def __init__(self, text):
        self._due = [Began(), Settled(Verdict.ACT, text, Command(Verb.ROLL))]

    def feed(self, block):
        due, self._due = (self._due, []) if block.any() else ([], self._due)
        return due

    def skip(self, samples):
        pass


@pytest.mark.parametrize(
    ("text", "narrating", "verdict"),
    [("say roll", True, Verdict.IGNORE), ("roll", True, Verdict.ACT), ("say roll", False, Verdict.ACT)],
)
def test_an_invitation_that_is_heard_over_the_narrator_is_its_own(text, narrating, verdict):
    outcomes, chance = [], np.random.default_rng(0)
    gated = GatedListener(Hears(text), lambda outcome, _: outcomes.append(outcome), print)
    for step in range(500):  # with headphones, so that the voice which comes at last is let through
        heard, played = chance.normal(0, 0.1, (2, BLOCK)).astype(np.float32)
        gated.hear(Capture(heard * (step > 450), played * narrating, narrating))
    assert [each.verdict for each in outcomes if isinstance(each, Settled)] == [verdict]
