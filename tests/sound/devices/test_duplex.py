"""Each block holds the time at which it was moved, so a capture shows what was paired with what."""

import numpy as np
import pytest

from voicegame.sound.capture import BLOCK
from voicegame.sound.devices.duplex import BACKLOG_BLOCKS, LATE_SECONDS, SLACK, Duplex


class Bench:
    def __init__(self):
        self.now = 1.0
        self.duplex = Duplex(lambda: self.now)

    def hear(self, at):
        self.duplex.heard(np.full(BLOCK, at, np.float32), at)

    def play(self, at):
        self.duplex.played(np.full(BLOCK, at, np.float32), at, narrating=True)

    def captures(self):
        return list(iter(lambda: self.duplex.read(0), None))


def times(start, seconds):
    return start + np.arange(round(100 * seconds)) / 100


def gaps(captures):
    return np.concatenate([each.microphone - each.reference for each in captures])


def test_a_stall_of_the_game_does_not_shift_the_pairs():
    bench = Bench()
    for at in times(1, 0.5):
        bench.play(at), bench.hear(at)
    captures = bench.captures()
    bench.now = 3.5
    for at in times(1.5, 2):
        bench.hear(at)
    assert bench.captures() == []
    for at in times(1.5, 2):
        bench.play(at)
    captures += bench.captures()
    assert len(gaps(captures)) == 250 * BLOCK and not gaps(captures).any()


@pytest.mark.parametrize("loser", ["hear", "play"])
def test_the_streams_are_brought_together_after_one_loses_samples(loser):
    bench, captures = Bench(), []
    for at in times(1, 4):
        bench.now = at
        for stream in ("play", "hear"):
            if stream != loser or not 1.5 < at < 1.6:
                getattr(bench, stream)(at)
        captures += bench.captures()
    assert np.abs(gaps(captures[-50:])).max() <= SLACK


def test_blocks_that_are_only_late_do_not_shift_the_pairs():
    bench, chance = Bench(), np.random.default_rng(0)
    for at in times(1, 2.5):
        bench.play(at)
        bench.duplex.heard(np.full(BLOCK, at, np.float32), at + chance.uniform(0, 0.1))
    assert not gaps(bench.captures()).any()


def test_a_loudspeaker_that_stops_is_not_waited_for_and_its_echo_is_not_trusted():
    bench = Bench()
    bench.play(1.0)
    for at in times(1, 2):
        bench.hear(at)
    bench.captures()
    bench.now += LATE_SECONDS + 0.01
    captures = bench.captures()
    assert len(gaps(captures)) == 199 * BLOCK
    assert not captures[0].complete and captures[-1].complete


def test_a_microphone_that_opens_during_a_sound_is_not_trusted_at_first():
    bench = Bench()
    for at in times(1, 4):
        bench.play(at)
    for at in times(3, 2):
        bench.hear(at)
    captures = bench.captures()
    assert not captures[0].complete and captures[-1].complete


def test_what_nobody_reads_does_not_pile_up():
    bench = Bench()
    for at in times(1, 20):
        bench.play(at), bench.hear(at)
    captures = bench.captures()
    assert len(gaps(captures)) == BACKLOG_BLOCKS * BLOCK
    assert captures[0].after_gap and not any(each.after_gap for each in captures[1:])
    assert captures[0].late > 2.5 and captures[-1].late == 0


def test_a_gap_is_told_where_it_was():
    bench = Bench()
    for step, at in enumerate(times(1, 0.5)):
        if step == 25:
            bench.duplex.missed()
        bench.play(at), bench.hear(at)
    assert [each.after_gap for each in bench.captures()] == [False, False, True, False, False]
