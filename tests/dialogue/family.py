"""Players at a table with the dialogue, and no session in between."""

import re
from dataclasses import replace
from functools import cache

from voicegame.app.reading import against_invitations, read_line
from voicegame.commands.costs import asking_bar
from voicegame.commands.manner import Manner
from voicegame.commands.parser import Parser
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.inputs import Launched, RobotsGo, Told
from voicegame.dialogue.respond import respond
from voicegame.dialogue.transitions import opening
from voicegame.family.lineup import Lineup
from voicegame.family.settings import Settings
from voicegame.narration.narrate import narrate, sentences
from voicegame.rules.chance import Chance
from voicegame.rules.house_rules import RULES
from voicegame.themes.loading import default_theme

LETTERS = "HSWCG*"  # Hulk, Storm, Wolverine, Captain America, Spider-Girl, and the wild
parser_of = cache(Parser)


def faces(letters):
    return tuple(LETTERS.index(letter) for letter in letters if letter != " ")


def cues_of(reply):
    return narrate(reply.statements)


def facts_of(reply, kind):
    return [told.fact for told in reply.statements if isinstance(told.fact, kind)]


def words_of(reply):
    return " ".join(sentences(cues_of(reply)))


def invited(text):
    return re.findall(r'"([^"]+)"', text)


class Family:
    def __init__(self, people=None, dice="", seed=1, robot=False, settings=None, saved=None, theme=None, **start):
        lineup = Lineup(people, robot, start.get("names", ())) if people else None
        rules = {rule: start.pop(rule) for rule in RULES if rule in start}
        start = Start(theme or default_theme(), Chance(seed, faces(dice)), lineup, rules=rules, **start)
        self.conversation = Conversation(start, settings or Settings(), opening(saved))
        self.replies, self._narration = [], ""
        self.give(Launched())

    @property
    def game(self):
        return self.conversation.match.table.game

    @property
    def over(self):
        return self.conversation.match is not None and self.game.over

    def input_for(self, line, unsure=False, **how):
        moment = self.conversation.moment
        parser = parser_of(
            self.conversation.theme, moment.seats, moment.names, moment.real_dice, colours=moment.colours
        )
        command = parser.parse(line, self.conversation.expect, moment.takes_name and not how.get("spoken"))
        manner = Manner(words=line, **how)
        if unsure and command:
            manner = replace(manner, confidence=asking_bar(command, manner, moment))
        return against_invitations(self.conversation, Told(command, manner), self._narration)

    def hear(self, *lines, **how):
        """As `--as-spoken` takes them. Returns what the narrator answers to the last line."""
        for line in lines:
            told = read_line(self.conversation, line, as_spoken=True)
            told = replace(told, manner=replace(told.manner, **how))
            self.give(against_invitations(self.conversation, told, self._narration))
        return self.text

    def say(self, *lines, **how):
        """Returns what the narrator answers to the last line."""
        for line in lines:
            self.give(self.input_for(line, **how))
        return self.text

    def give(self, heard, robot_plays=True):
        self.reply = self._step(heard)
        self.text = words_of(self.reply)
        while robot_plays and self.conversation.robot_moves_next:
            self.text += " " + words_of(self._step(RobotsGo()))
        self._narration = self.text.strip() or self._narration
        return self.text

    def _step(self, heard):
        reply = respond(self.conversation, heard)
        self.replies.append(reply)
        self.conversation = reply.conversation
        return reply

    def finish(self):
        """Plays on by saying the last thing offered."""
        self.say("turn")
        while not self.over:
            self.say(invited(self.text)[-1])
        return self.text
