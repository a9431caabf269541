"""Takes the game's own sound out of the microphone's, and tells whether anything else is left."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voicegame.sound.capture import BLOCK
from voicegame.sound.echo.delay import CERTAIN, LONGEST_DELAY
from voicegame.sound.echo.levels import Leak, NoiseFloor, Recent, power
from voicegame.sound.echo.likeness import likeness
from voicegame.sound.echo.path import EchoPath, Found
from voicegame.sound.samples import Samples

DELAY_BLOCKS = LONGEST_DELAY // BLOCK
USUAL_DELAY_BLOCKS = 10
RING_BLOCKS = 30  # a room rings on after the sound has ended
FADING = 0.75 ** np.arange(RING_BLOCKS)[::-1]
REMEMBERED_BLOCKS = 500
SEARCH_BLOCKS, CALM_SEARCH_BLOCKS = 12, 60
RAMP = np.linspace(1, 0, BLOCK, dtype=np.float32) ** 4
RELEASE = 0.7
SILENT = 1e-9
OVER_NOISE = OVER_LEAK = 4.0
ONSET_BLOCKS, ONSET_NEEDED = 8, 4
RECHECK_BLOCKS = 4
ALIKE = 0.48
FAINT_ECHO = 0.025**2  # the power of its peaks, after cancelling


@dataclass(frozen=True)
class Cleaned:
    """One block. While the game is silent, `samples` are the microphone's own."""

    samples: Samples
    echoing: bool = False  # the game's sound may be in the air
    narrated: bool = False  # and some of it is the narrator's voice
    narrating: bool = False  # which has not ended, so it is more than the room's ringing
    stands_out: bool = False  # from what the cancelling usually leaves
    other_sound: bool = False  # something is heard that the game did not play


class EchoCanceller:
    def __init__(self) -> None:
        self.noise, self.leak = NoiseFloor(), Leak()
        history = REMEMBERED_BLOCKS + DELAY_BLOCKS
        self._heard, self._rest = Recent(REMEMBERED_BLOCKS * BLOCK), Recent(REMEMBERED_BLOCKS * BLOCK)
        self._played, self._played_powers, self._narrating = Recent(history * BLOCK), Recent(history), Recent(history)
        self.path = EchoPath(self._heard, self._played)
        self._stood_out: deque[bool] = deque(maxlen=ONSET_BLOCKS)
        self._survived: deque[bool] = deque(maxlen=ONSET_BLOCKS)
        self._now = 0  # in blocks, as are these
        self._searched = self._moved = self._checked = self._last_sound = -history
        self._first_sound: int | None = None
        self._is_own = False
        self._gain = 1.0

    def clean(self, heard: Samples, reference: Samples, narrating: bool) -> Cleaned:
        self._remember(heard, reference, narrating)
        self._follow_delay(heard)
        window = self._echo_window()
        in_air = self._played_powers.values[window]
        if in_air.max() <= SILENT:
            self._measure(heard, heard, 0.0)
            return Cleaned(heard, other_sound=self._stands_out())
        rest, suppressed = self.path.cancel()
        loudness = max(float((in_air[:RING_BLOCKS] * FADING).max()), float(in_air[RING_BLOCKS - 1 :].max()))
        self.leak.add(loudness, power(heard), power(rest), self.noise.level)
        self._measure(rest, suppressed, leak := self.leak.share * loudness)
        voiced = self._narrating.values[window]
        arriving = voiced[-USUAL_DELAY_BLOCKS:] if self.path.delay is None else voiced[RING_BLOCKS - 1 :]
        return Cleaned(
            self._dimmed(rest, leak),
            echoing=True,
            narrated=bool(voiced.any()),
            narrating=bool(arriving.any()),
            stands_out=self._stood_out[-1],
            other_sound=self._stands_out() and not self._newest_is_own(),
        )

    def is_unsure(self, blocks: int) -> bool:
        """Whether, within the last so many blocks, the echo may have come when it was not expected."""
        useless = self.path.delay is not None and self.leak.removed < 2
        return useless or self._now - self._moved < blocks

    def has_failed(self, blocks: int) -> bool:
        """As `is_unsure`, but an echo that is too faint to need cancelling doesn't count."""
        return self._now - self._moved < blocks or (self.is_unsure(blocks) and self.leak.left > FAINT_ECHO)

    def sounds_like_the_game(self, blocks: int) -> bool:
        """Whether what was left of the last so many blocks is mostly the game's own sound."""
        samples = min(blocks, REMEMBERED_BLOCKS) * BLOCK
        return likeness(self._rest.values[-samples:], self._played.values[-samples - LONGEST_DELAY :]) > ALIKE

    def _remember(self, heard: Samples, reference: Samples, narrating: bool) -> None:
        self._now += 1
        self._heard.add(heard)
        self._played.add(reference)
        self._played_powers.add([played := power(reference)])
        self._narrating.add([narrating])
        if played > SILENT:
            self._first_sound, self._last_sound = self._first_sound or self._now, self._now

    def _follow_delay(self, heard: Samples) -> None:
        self.path.advance(silent=self._now - self._last_sound > RING_BLOCKS)
        calm = self._knows_room() and not any(self._stood_out) and not self.is_unsure(0)
        due = self._now - self._searched >= (CALM_SEARCH_BLOCKS if calm else SEARCH_BLOCKS)
        if due and self._now - self._last_sound < DELAY_BLOCKS and power(heard) > 2 * self.noise.level:
            self._searched, found = self._now, self.path.search()
            if found is not Found.NOTHING_NEW:
                self._moved = self._now
            if found is Found.ANEW:
                self.leak = Leak()

    def _knows_room(self) -> bool:
        waited = self._now - (self._first_sound or self._now) > DELAY_BLOCKS + 50
        return self.path.delay is not None or (waited and self.leak.is_none)

    def _echo_window(self) -> slice:
        """The blocks whose sound may be arriving now, after RING_BLOCKS that may still ring."""
        if self.path.delay is None:
            return slice(-(USUAL_DELAY_BLOCKS if self._knows_room() else DELAY_BLOCKS) - RING_BLOCKS, None)
        late = max(0, int(self.path.delay) // BLOCK)
        return slice(-late - 1 - RING_BLOCKS, -max(0, late - 1) or None)

    def _measure(self, rest: Samples, suppressed: Samples, leak: float) -> None:
        self._rest.add(rest)
        self.noise.add(left := power(rest))
        self._stood_out.append(left > OVER_NOISE * self.noise.level + OVER_LEAK * leak)
        self._survived.append(power(suppressed) > OVER_NOISE * self.noise.level)

    def _dimmed(self, rest: Samples, leak: float) -> Samples:
        """What may be only residue sinks into the noise, or a clatter that opens the gate would let its words in."""
        before, noise = self._gain, self.noise.level
        self._gain = 1.0 if self._stood_out[-1] else max(RELEASE * before, (noise / (noise + leak)) ** 0.5)
        ramp: Samples = self._gain + (before - self._gain) * RAMP
        return rest * ramp

    def _stands_out(self) -> bool:
        """Both cancellers must agree. Subtraction leaves a loudspeaker's distortion, which WebRTC's suppresses."""
        return sum(self._stood_out) >= ONSET_NEEDED and sum(self._survived) >= 2

    def _newest_is_own(self) -> bool:
        if self._now - self._checked >= RECHECK_BLOCKS:
            self._checked = self._now
            self._is_own = self.path.find_in(self._rest.values)[1] > CERTAIN
            if self._is_own and self._now - self._moved > ONSET_BLOCKS:
                self.path.relearn()
        return self._is_own
