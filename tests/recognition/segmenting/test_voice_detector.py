import numpy as np
import pytest

from tests.recognition.scenes import scene
from voicegame.recognition.segmenting.frames import FRAME, VOICE_STARTS
from voicegame.recognition.segmenting.voice_detector import VoiceDetector


@pytest.mark.parametrize(("quiet", "narrator_speaks"), [(3.0, False), (4.1, False), (0.7, True)])
def test_a_short_word_is_found_as_well_the_eighth_time_as_the_first(quiet, narrator_speaks):
    detector, sound = VoiceDetector(), scene("No!", pitch=1.22, after=quiet)
    frames, voiced = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME), []
    for _ in range(8):
        voiced.append(np.sum([detector.chance(frame) >= VOICE_STARTS for frame in frames]))
        if narrator_speaks:
            detector.skip()
    assert min(voiced) >= 0.7 * voiced[0] > 3
