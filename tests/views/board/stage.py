"""The real board and dialogue, with the test in the session's place so that it decides when the game answers."""

from queue import SimpleQueue

from rigs.chromium import PATIENCE
from voicegame.commands.parser import Parser
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.inputs import Launched, Told
from voicegame.dialogue.respond import respond
from voicegame.narration.cues import Say
from voicegame.narration.narrate import narrate
from voicegame.rules.chance import Chance
from voicegame.themes.loading import default_theme
from voicegame.views.board.drawing import scene_of
from voicegame.views.board.server import Board

HUSH = object()
# Two Storms, a Hulk, a Wolverine and the wild; then four Storms and a Hulk.
DICE = (1, 1, 0, 2, 5, 1, 1, 1, 1, 0)


class Stage:
    def __init__(self, theme=None, names=(), dice=DICE, parents=None):
        theme = theme or default_theme()
        self._asked = SimpleQueue()
        self._parser = Parser(theme)
        self.board = Board(theme, self._asked.put, lambda: self._asked.put(HUSH), self._asked.put)
        self.url = self.board.start(parents)
        self.board.status("on", narrator_speaks=True)
        self.conversation = Conversation(Start(theme, Chance(1, dice), names=names))
        self._respond(Launched())

    @property
    def scene(self):
        return scene_of(self.conversation)

    def asked(self):
        """The next thing that a page asks for."""
        return self._asked.get(timeout=PATIENCE)

    def answer(self):
        line = self.asked()
        self.say(line)
        return line

    def say(self, *lines):
        for line in lines:
            self.board.heard(line, line)
            self._respond(Told(self._parser.parse(line, self.conversation.expect)))

    def play_to_the_end(self):
        while self.scene.phase != "over":
            self.say(self.scene.options[-1].command)

    def _respond(self, heard):
        reply = respond(self.conversation, heard)
        self.conversation = reply.conversation
        self.board.show(self.scene)
        for cue in narrate(reply.statements):
            if isinstance(cue, Say):
                self.board.caption(cue.text)
