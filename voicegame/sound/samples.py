"""The one form that sound takes inside the game: mono float32 from -1 to 1."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

HEARING_RATE = 16_000
PLAYING_RATE = 22_050  # the natural voice's own rate
