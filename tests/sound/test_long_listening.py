import sys

from tests import needs
from tests.sound.chatter import Chatter


def test_noise_and_talk_do_not_pile_up_in_memory(runs):
    if sys.platform != "linux":
        needs.missing("Linux")
    chatter = Chatter()
    before = chatter.go_on(20)
    assert chatter.go_on(runs(40, 3600)) - before < 20
    assert chatter.utterances > 5
