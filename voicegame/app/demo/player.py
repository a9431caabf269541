"""The demo's player: a view of the game that answers aloud, into a microphone of its own."""

import queue
import time
from collections.abc import Callable, Sequence

import numpy as np
import soxr

from voicegame.app.inbox import Inbox, Typed
from voicegame.commands.moment import Expect
from voicegame.commands.notation import spoken_form
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.reply import Resumed
from voicegame.dialogue.states import DidYouSay, MoveOffer, RobotOffer
from voicegame.rules.events import Event
from voicegame.sound.capture import BLOCK, Capture
from voicegame.sound.samples import HEARING_RATE, PLAYING_RATE, Samples
from voicegame.synthesis.speech import Speech
from voicegame.table.advice import best_choice
from voicegame.views.view import View

PITCH = 1.2  # the narrator's voice played faster, which raises it towards a child's
SPEEDS = (0.7, 0.8)  # one for each try; after these the player types, so that every demo ends
QUIET_BEFORE, QUIET_AFTER = 0.3, 3.0  # seconds
ROOM_NOISE = 0.0005
STEP = 2 * BLOCK


class DemoMicrophone:
    """A `Source` that holds only the player's voice. Unless it is `paced`, it goes as fast as it is read."""

    def __init__(self, sound_out: Callable[[Samples], object], paced: bool) -> None:
        self._sound_out, self._paced = sound_out, paced
        self._clips: queue.SimpleQueue[Samples] = queue.SimpleQueue()
        self._rest: Samples = np.zeros(0, np.float32)
        self._due = 0.0
        self._chance = np.random.default_rng(0)

    def pick_up(self, samples: Samples) -> None:
        self._sound_out(samples)
        quiet = round(QUIET_BEFORE * HEARING_RATE), round(QUIET_AFTER * HEARING_RATE)
        self._clips.put(np.pad(soxr.resample(samples, PLAYING_RATE, HEARING_RATE), quiet))

    def read(self, timeout: float, eager: bool = True) -> Capture | None:
        if len(self._rest) < STEP or not self._clips.empty():
            try:
                self._rest, self._due = self._clips.get(timeout=timeout), time.monotonic() - QUIET_BEFORE
            except queue.Empty:
                return None
        step, self._rest = self._rest[:STEP], self._rest[STEP:]
        self._due += STEP / HEARING_RATE
        if self._paced:
            time.sleep(max(self._due - time.monotonic(), 0))
        noise = ROOM_NOISE * self._chance.standard_normal(STEP, np.float32)
        return Capture(step + noise, np.zeros(STEP, np.float32), narrating=False)


class DemoPlayer(View):
    """Takes the narrator's advice, and stops after one game. `utter` gets each thing that it says."""

    def __init__(
        self, speech: Speech, inbox: Inbox, utter: Callable[[Samples], None], show: Callable[[str], None]
    ) -> None:
        self.spoken = self.understood = self.typed = 0
        self._speech, self._inbox, self._utter, self._show = speech, inbox, utter, show
        self._conversation: Conversation | None = None
        self._tries = 0

    def happened(self, events: Sequence[Event | Resumed], conversation: Conversation) -> None:
        self._conversation = conversation

    def heard(self, text: str, command: str | None, spoken: bool) -> None:
        if command:
            self.understood += spoken
            self._tries = 0

    def waiting(self, expect: Expect) -> None:
        assert self._conversation
        words = wish(self._conversation)
        sentence = f"{words[0].upper()}{words[1:]}!"
        samples = self._speech.render(sentence, SPEEDS[self._tries]) if self._tries < len(SPEEDS) else None
        if samples is None or self._conversation.paused:  # a paused game would never prompt for another try
            self.typed += 1
            self._show(f"Player, typing: {words}")
            self._inbox.put(Typed(words))
            return
        self.spoken += 1
        self._tries += 1
        self._show(f"Player: {sentence}")
        self._utter(soxr.resample(samples, PLAYING_RATE * PITCH, PLAYING_RATE))


def wish(conversation: Conversation) -> str:
    if conversation.paused:
        return "resume"
    if conversation.expect is Expect.NUMBER:
        return "one player"
    if conversation.expect is Expect.YES_NO:
        return "yes" if isinstance(conversation.state.awaited, RobotOffer | MoveOffer | DidYouSay) else "no"
    if conversation.expect is Expect.CHOICE and conversation.match:
        return spoken_form(best_choice(conversation.match.table).command, conversation.theme)
    return "roll"
