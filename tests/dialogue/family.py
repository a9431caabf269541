"""Players at a table with the dialogue, and no session in between."""

import re
from functools import cache

from voicegame.commands.parser import Parser
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.inputs import Launched, Missed, RobotsGo, Told
from voicegame.dialogue.respond import respond
from voicegame.family.settings import Lineup, Settings
from voicegame.narration.cues import Count, Say
from voicegame.rules.dice import Chance
from voicegame.themes.loading import default_theme

LETTERS = "HSWCG*"  # Hulk, Storm, Wolverine, Captain America, Spider-Girl, and the wild
parser_of = cache(Parser)


def faces(letters):
    return tuple(LETTERS.index(letter) for letter in letters if letter != " ")


def words_of(reply):
    return " ".join(cue.text for cue in reply.cues if isinstance(cue, Say | Count))


def invited(text):
    return re.findall(r'"([^"]+)"', text)


class Family:
    def __init__(self, people=None, dice="", seed=1, robot=False, settings=None, saved=None, theme=None, **start):
        lineup = Lineup(people, robot, start.get("names", ())) if people else None
        start = Start(theme or default_theme(), Chance(seed, faces(dice)), lineup, **start)
        self.talk = Conversation(start, settings or Settings(), saved=saved)
        self.replies = []
        self.give(Launched())

    @property
    def game(self):
        return self.talk.match.table.game

    @property
    def over(self):
        return self.talk.match is not None and self.game.over

    def input_for(self, line, **how):
        command = parser_of(self.talk.theme).parse(line, self.talk.expect)
        return Told(command, **how) if command else Missed(how.get("spoken", False), how.get("over_narrator", False))

    def say(self, *lines, **how):
        """Returns what the narrator answers to the last line."""
        for line in lines:
            self.give(self.input_for(line, **how))
        return self.text

    def give(self, heard, robot_plays=True):
        self.reply = self._step(heard)
        self.text = words_of(self.reply)
        while robot_plays and self.talk.robot_moves_next:
            self.text += " " + words_of(self._step(RobotsGo()))
        return self.text

    def _step(self, heard):
        reply = respond(self.talk, heard)
        self.replies.append(reply)
        self.talk = reply.talk
        return reply

    def finish(self):
        """Plays on by saying the last thing offered."""
        self.say("turn")
        while not self.over:
            self.say(invited(self.text)[-1])
        return self.text
