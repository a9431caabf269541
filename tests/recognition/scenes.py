"""Synthetic speech in a quiet room, and what a listener makes of it."""

import numpy as np

from rigs.speaking import synthesize
from voicegame.commands.attention import Verdict
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.notation import plain_form
from voicegame.recognition.outcomes import Settled
from voicegame.themes.loading import default_theme

THEME, CHOICE = default_theme(), Moment(Expect.CHOICE)
RATE = 16_000
CHILD = 1.25


def scene(*parts, pitch=1.0, after=2.4):
    """Each part is words to say, or seconds of silence."""
    pieces = [
        synthesize(part, pitch=pitch) if isinstance(part, str) else np.zeros(round(part * RATE))
        for part in (0.4, *parts, after)
    ]
    sound = np.concatenate(pieces)
    return (sound + 0.0005 * np.random.default_rng(0).standard_normal(len(sound))).astype(np.float32)


def timeline(listener, sound, moment=CHOICE, block=320):
    listener.start_afresh()
    listener.expect(moment)
    starts = range(0, len(sound), block)
    return [((at + block) / RATE, each) for at in starts for each in listener.feed(sound[at : at + block])]


def settled(listener, sound, moment=CHOICE, **how):
    return [each for _, each in timeline(listener, sound, moment, **how) if isinstance(each, Settled)]


def acted(listener, sound, moment=CHOICE, theme=THEME):
    return [plain_form(each.command, theme) for each in settled(listener, sound, moment) if each.verdict is Verdict.ACT]
