"""Takes the game's own sound out of the microphone's, and tells whether anything else is left."""

from collections import deque
from dataclasses import dataclass

import numpy as np
import pywebrtc_audio

from voicegame.sound.capture import BLOCK
from voicegame.sound.echo_delay import CERTAIN, LONGEST_DELAY, WINDOW, find_echo
from voicegame.sound.echo_filter import SPAN, EchoFilter
from voicegame.sound.echo_levels import Leak, NoiseFloor, Recent, power
from voicegame.sound.samples import HEARING_RATE, Samples

LEAD = BLOCK  # the cancellers get the reference this long before its echo
RING_BLOCKS = 30  # a room rings on after the sound has ended
USUAL_DELAY = 10 * BLOCK
SEARCH_BLOCKS = 12
CALM_SEARCH_BLOCKS = 48
SAME_DELAY = 3
FAR_MOVE = 10 * BLOCK
LESSON_BLOCKS = 50
HISTORY_BLOCKS = (LONGEST_DELAY + SPAN) // BLOCK + LESSON_BLOCKS + RING_BLOCKS
FADING = 0.75 ** np.arange(RING_BLOCKS)[::-1]
OVER_NOISE = 4.0
OVER_LEAK = 4.0
ONSET_BLOCKS, ONSET_NEEDED = 8, 4


@dataclass(frozen=True)
class Cleaned:
    """One block. While the game is silent, `samples` are the microphone's own."""

    samples: Samples
    echoing: bool = False  # the game's sound may be in the air
    narrated: bool = False  # and some of it is the narrator's voice
    ringing: bool = False  # the voice has ended, and only the room may still ring with it
    other_sound: bool = False  # something is heard that the game did not play
    surprised: bool = False  # the echo has turned up where it was not expected, so the last blocks held it


class EchoCanceller:
    def __init__(self) -> None:
        self.delay: int | None = None  # in samples; None until an echo is found, so always with headphones
        self.noise = NoiseFloor()
        self.leak = Leak()
        self._reference = Recent(HISTORY_BLOCKS * BLOCK)
        self._heard = Recent(LESSON_BLOCKS * BLOCK)
        self._rest = Recent(WINDOW)
        self._played_powers = Recent(HISTORY_BLOCKS)
        self._narrating = Recent(HISTORY_BLOCKS)
        self._filter: EchoFilter | None = None
        self._suppressor = pywebrtc_audio.EchoCanceller(HEARING_RATE)
        self._stood_out: deque[bool] = deque(maxlen=ONSET_BLOCKS)
        self._candidate: int | None = None
        self._since_search = self._since_sound = self._since_check = HISTORY_BLOCKS
        self._since_first_sound = 0
        self._is_own = False

    def clean(self, heard: Samples, reference: Samples, narrating: bool) -> Cleaned:
        played = power(reference)
        self._reference.add(reference)
        self._heard.add(heard)
        self._played_powers.add([played])
        self._narrating.add([narrating])
        self._since_sound = 0 if played > 1e-9 else self._since_sound + 1
        self._since_first_sound += bool(self._since_first_sound or not self._since_sound)
        self._since_search += 1
        self._since_check += 1
        surprised = self._follow_delay(heard)

        soonest, latest = self._echo_window()
        window = slice(-latest - RING_BLOCKS, -soonest or None)
        in_air = self._played_powers.values[window]
        if self._since_sound >= latest + RING_BLOCKS or in_air.max() <= 1e-9:
            self._rest.add(heard)
            self.noise.add(power(heard))
            self._stood_out.append(power(heard) > OVER_NOISE * self.noise.level)
            return Cleaned(heard, other_sound=sum(self._stood_out) >= ONSET_NEEDED, surprised=surprised)

        rest, suppressed = self._cancel(heard, 0)
        self._rest.add(rest)
        loudness = max(float((in_air[:RING_BLOCKS] * FADING).max()), float(in_air[RING_BLOCKS - 1 :].max()))
        left = power(rest)
        self.noise.add(left)
        self.leak.add(loudness, power(heard), max(0.0, left - 2 * self.noise.level))
        self._stood_out.append(left > OVER_NOISE * self.noise.level + OVER_LEAK * self.leak.share * loudness)
        self.debug = (left, power(suppressed), loudness)
        voiced = self._narrating.values[window]
        return Cleaned(
            rest,
            echoing=True,
            narrated=bool(voiced.any()),
            ringing=not voiced[RING_BLOCKS - 1 :].any(),
            other_sound=sum(self._stood_out) >= ONSET_NEEDED and not self._rest_is_own(),
            surprised=surprised,
        )

    def _echo_window(self) -> tuple[int, int]:
        """How many blocks ago the sound that arrives now was played, at the least and at the most."""
        if self.delay is not None:
            return max(0, self.delay // BLOCK - 1), self.delay // BLOCK + 1
        ruled_out = self._since_first_sound > LONGEST_DELAY // BLOCK + 50 and self.leak.is_none
        return 0, (USUAL_DELAY if ruled_out else LONGEST_DELAY) // BLOCK

    def _cancel(self, heard: Samples, samples_ago: int) -> tuple[Samples, Samples]:
        if self.delay is None or self._filter is None:
            return heard, heard
        end = HISTORY_BLOCKS * BLOCK - samples_ago - max(0, self.delay - LEAD)
        reference = self._reference.values[end - SPAN : end]
        return self._filter.subtract(heard, reference), self._suppressor.process(heard, reference[-BLOCK:])

    def _rest_is_own(self) -> bool:
        if self._since_check >= 4:
            self._since_check = 0
            self._is_own = find_echo(self._rest.values, self._reference.values)[1] > CERTAIN
        return self._is_own

    def _follow_delay(self, heard: Samples) -> bool:
        """Returns whether the echo was found far from where it was expected."""
        calm = self.delay is not None and self._candidate is None and not any(self._stood_out)
        if (
            self._since_sound > LONGEST_DELAY // BLOCK
            or self._since_search < (CALM_SEARCH_BLOCKS if calm else SEARCH_BLOCKS)
            or power(heard) < 2 * self.noise.level
        ):
            return False
        self._since_search = 0
        delay, certainty = find_echo(self._heard.values, self._reference.values)
        if certainty < CERTAIN or (self.delay is not None and abs(delay - self.delay) <= SAME_DELAY):
            self._candidate = None
            return False
        confirmed = self._candidate is not None and abs(delay - self._candidate) <= SAME_DELAY
        self._candidate = None if confirmed else delay
        if not confirmed:
            return False
        far = self.delay is None or abs(delay - self.delay) > FAR_MOVE
        first, self.delay = self.delay is None, delay
        if first:
            self._start_cancelling(delay)
        return far

    def _start_cancelling(self, delay: int) -> None:
        heard = self._heard.values
        end = HISTORY_BLOCKS * BLOCK - max(0, delay)
        self._filter = EchoFilter(power(heard) / (power(self._reference.values[end - len(heard) : end]) + 1e-9))
        self.leak = Leak()
        for ago in range(LESSON_BLOCKS - 1, 0, -1):
            self._cancel(heard[-(ago + 1) * BLOCK : -ago * BLOCK], ago * BLOCK)
