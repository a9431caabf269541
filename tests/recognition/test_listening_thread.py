import queue

import numpy as np

from rigs.sound_server import wait_for
from rigs.speaking import recognizer_folder, synthesize
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.notation import plain_form
from voicegame.recognition.listener import Listener
from voicegame.recognition.listening_thread import ListeningThread
from voicegame.recognition.outcomes import Began, Settled
from voicegame.recognition.recognizers.vosk import load_model
from voicegame.sound.capture import BLOCK, Capture
from voicegame.themes.loading import default_theme


class Recording:
    """A microphone that is pulled out after the last word."""

    def __init__(self, sound):
        sound = np.pad(sound, (50 * BLOCK, -len(sound) % BLOCK + 5 * BLOCK))
        self._blocks = queue.SimpleQueue()
        for block in sound.reshape(-1, BLOCK):
            self._blocks.put(Capture(block, np.zeros_like(block), narrating=False))

    def read(self, timeout):
        try:
            return self._blocks.get(timeout=timeout)
        except queue.Empty:
            return None


def test_an_utterance_is_settled_even_if_the_microphone_goes():
    theme, outcomes, notices = default_theme(), [], []
    listener = Listener(load_model(recognizer_folder()), theme)
    source = Recording(synthesize("Score Wolverine!"))
    thread = ListeningThread(listener, source, lambda outcome, _: outcomes.append(outcome), notices.append)
    thread.expect(Moment(Expect.CHOICE))
    thread.start()
    wait_for(lambda: outcomes and isinstance(outcomes[-1], Settled), 60)
    thread.close()
    assert outcomes[0] == Began() and plain_form(outcomes[-1].command, theme) == "score wolverine"
    assert not notices
