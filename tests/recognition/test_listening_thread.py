import queue

import numpy as np

from rigs.sound_server import wait_for
from rigs.speaking import synthesize
from tests.recognition.scenes import THEME, scene
from voicegame.commands.attention import Verdict
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.notation import plain_form
from voicegame.recognition.listening_thread import ListeningThread
from voicegame.recognition.outcomes import Began, Settled
from voicegame.sound.capture import BLOCK, Capture


class Recording:
    """A microphone that is pulled out after the last word."""

    def __init__(self, sound):
        sound = np.pad(sound, (50 * BLOCK, -len(sound) % BLOCK + 5 * BLOCK))
        self._blocks = queue.SimpleQueue()
        for block in sound.reshape(-1, BLOCK):
            self._blocks.put(Capture(block, np.zeros_like(block), narrating=False))

    def read(self, timeout, eager):
        try:
            return self._blocks.get(timeout=timeout)
        except queue.Empty:
            return None


class Faulty(Recording):
    def __init__(self, sound, fails):
        super().__init__(sound)
        self._fails, self._reads = fails, 0

    def read(self, timeout, eager):
        self._reads += 1
        if self._fails(self._reads):
            raise MemoryError("no room")
        return super().read(timeout, eager)


def listened(listener, source, until):
    outcomes, notices = [], []
    listener.start_afresh()
    thread = ListeningThread(listener, source, lambda outcome, _: outcomes.append(outcome), notices.append)
    thread.expect(Moment(Expect.CHOICE))
    thread.start()
    wait_for(lambda: until(thread, outcomes), 60)
    thread.close()
    return outcomes, notices


def obeyed(_, outcomes):
    return [plain_form(each.command, THEME) for each in outcomes if isinstance(each, Settled) and each.command]


def test_an_utterance_is_settled_even_if_the_microphone_goes(any_listener):
    outcomes, notices = listened(any_listener, Recording(synthesize("Score Wolverine!")), obeyed)
    assert outcomes[0] == Began() and obeyed(None, outcomes) == ["score wolverine"] and not notices


def test_an_error_in_mid_word_is_told_and_the_next_command_is_heard(any_listener):
    sound = scene("Score Storm.", 2.5, "Score Wolverine!", after=0)
    source = Faulty(sound, lambda reads: reads in (160, 161))
    outcomes, notices = listened(any_listener, source, lambda *heard: "score wolverine" in obeyed(*heard))
    assert outcomes[:2] == [Began(), Settled(Verdict.IGNORE, "")]
    assert len(notices) == 1 and "no room" in notices[0].text and "say that again" in notices[0].aloud


def test_errors_that_never_end_are_told_as_deafness(any_listener):
    _, notices = listened(any_listener, Faulty(np.zeros(0), bool), lambda thread, _: not thread.listening)
    assert "can't listen" in notices[-1].aloud and "no room" in notices[-1].text


def test_a_room_that_is_too_noisy_is_told_of_once(any_listener, monkeypatch):
    monkeypatch.setattr("voicegame.recognition.noise_watch.NoiseWatch.too_noisy", lambda *_: True)
    source = Recording(synthesize("Score Wolverine!"))
    _, notices = listened(any_listener, source, lambda thread, outcomes: thread.too_noisy and obeyed(thread, outcomes))
    assert len(notices) == 1 and "noisy" in notices[0].aloud


def test_an_utterance_is_settled_when_the_listener_is_closed_in_the_middle_of_it(any_listener):
    outcomes, _ = listened(any_listener, Recording(scene("Keep the", after=0.1)), lambda _, outcomes: outcomes)
    wait_for(lambda: isinstance(outcomes[-1], Settled), 10)
    assert outcomes[0] == Began() and outcomes[-1] == Settled(Verdict.IGNORE, "")
