"""The real board and session, with the test between them so that it decides when a tap reaches the game."""

import threading
from queue import SimpleQueue

from rigs.chromium import PATIENCE
from voicegame.app.inbox import Inbox, Narrated, Stop, Tapped, Typed
from voicegame.app.loop import Session
from voicegame.commands.command import Command
from voicegame.commands.notation import plain_form
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.transitions import opening
from voicegame.family.settings import Settings
from voicegame.narration.performing.narrator import Narrator
from voicegame.rules.chance import Chance
from voicegame.themes.loading import default_theme
from voicegame.views.board.hub import Requests
from voicegame.views.board.scenes.drawing import scene_of
from voicegame.views.board.server import Board
from voicegame.views.board.view import Picture

HUSH = object()
# Two Storms, a Hulk, a Wolverine and the wild; then four Storms and a Hulk.
DICE = (1, 1, 0, 2, 5, 1, 1, 1, 1, 0)


class SlowNarrator(Narrator):
    """Once it is `holding`, it keeps what it is given, for the test to let out."""

    holding = False
    rest = ()

    @property
    def busy(self):
        return bool(self.rest)

    def tell(self, cues):
        self.rest = list(cues) if self.holding else super().tell(cues)

    def let_out(self, until):
        while self.rest and not until(self.rest[0]):
            super().tell([self.rest.pop(0)])


class Stage:
    def __init__(self, theme=None, names=(), dice=DICE, parents=None, settings=None, saved=None, port=0):
        theme = theme or default_theme()
        self.stuck = False
        self._asked, self._inbox = SimpleQueue(), Inbox()
        put = self._asked.put
        self.board = Board(theme, Requests(put, put, lambda: put(HUSH), put, lambda: not self.stuck), port)
        self.url = self.board.start(parents)
        views = [Picture(self.board, theme)]
        self.narrator = SlowNarrator(views)
        start = Start(theme, Chance(1, dice), names=names)
        self._session = Session(
            Conversation(start, settings or Settings(), opening(saved)), self._inbox, views, self.narrator
        )
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._fault = None
        self._thread.start()
        self.send()
        self.board.status("on", narrator_speaks=True)

    @property
    def conversation(self):
        return self._session.conversation

    @property
    def scene(self):
        return scene_of(self.conversation, {})

    def asked(self):
        """The next thing that a page asks for."""
        return self._asked.get(timeout=PATIENCE)

    def answer(self):
        """Lets the next tap through, and returns its plain form."""
        asked = self.asked()
        line = plain_form(asked, self.conversation.theme) if isinstance(asked, Command) else asked
        self.send(Tapped(asked) if isinstance(asked, Command) else Typed(asked))
        return line

    def say(self, *lines):
        self.send(*map(Typed, lines))

    def send(self, *messages):
        """Returns when the game has done all that comes of them."""
        for message in (*messages, Narrated()):
            self._inbox.put(message)
        with self._inbox.all_tasks_done:
            while self._inbox.unfinished_tasks:
                assert self._thread.is_alive(), self._fault
                self._inbox.all_tasks_done.wait(0.1)

    def narrate(self, until=lambda cue: False):
        self.narrator.let_out(until)
        self.send()

    def play_until(self, reached):
        while not reached(self.scene):
            self.send(Tapped([move for move in self.scene.options if move.kind in ("roll", "score")][-1].command))

    def play_to_the_end(self):
        self.play_until(lambda scene: scene.phase == "over")

    def close(self):
        self._inbox.put(Stop())
        self._thread.join(PATIENCE)
        self.board.close()

    def _run(self):
        try:
            self._session.run()
        except Exception as fault:
            self._fault = fault
            raise
