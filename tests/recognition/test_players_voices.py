"""Whether a seat is a child's."""

import pytest

from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.players_voices import PlayersVoices
from voicegame.recognition.segmenting.frames import Pitch

MAYAS_TURN = Moment(Expect.ROLL, player="Maya")


@pytest.mark.parametrize(
    ("pitches", "childs"),
    [([300], None), ([300, 320], 310), ([250, 130, 280], None), ([300, 130, 310, 320], 310), ([120, 130], None)],
)
def test_a_seat_is_a_childs_when_a_high_voice_makes_nearly_all_of_its_moves(pitches, childs):
    voices = PlayersVoices()
    for hertz in pitches:
        voices.moved(Pitch(hertz, 0.9), MAYAS_TURN)
    assert voices.childs_pitch(MAYAS_TURN) == childs
