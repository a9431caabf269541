"""Decides what an utterance was: a command, perhaps a command, or talk."""

from dataclasses import dataclass

from voicegame.hearing.conditioning import deepened, levelled, pitch
from voicegame.hearing.grammars import Grammars
from voicegame.hearing.outcomes import Verdict
from voicegame.hearing.recognizer import Model
from voicegame.phrases.command import Command, Expect, Moment, Verb
from voicegame.phrases.parser import Parser
from voicegame.sound.samples import Samples
from voicegame.themes.theme import Theme


@dataclass(frozen=True)
class Opinion:
    verdict: Verdict
    text: str
    command: Command | None = None
    unfinished: bool = False


class Judge:
    def __init__(self, model: Model, theme: Theme) -> None:
        self._model, self._parser, self._grammars = model, Parser(theme), Grammars(model, theme)

    def opinion(self, sound: Samples, moment: Moment) -> Opinion:
        sound = levelled(sound)
        sound = deepened(sound, 0.85 if pitch(sound) > 260 else 1)
        narrow, wide = self._grammars.at(moment.expect)
        talk = self._model.read(sound, wide, 1)
        readings = self._model.read(sound, narrow, 20)
        if not (talk and readings):
            return Opinion(Verdict.IGNORE, "")
        best = max(talk[0].score, readings[0].score)
        unfinished = self._parser.unfinished(self._grammars.meant(readings[0].text)) and best - readings[0].score < 8
        for reading in readings:
            text = self._grammars.meant(reading.text)
            command = self._parser.parse(text, moment.expect)
            if command and best - reading.score < 5:
                if moment.paused and command.verb not in (Verb.RESUME, Verb.QUIT):
                    break
                if command.verb is Verb.NUMBER and moment.expect is not Expect.NUMBER:
                    break
                return Opinion(Verdict.ACT, text, command, unfinished)
        return Opinion(Verdict.IGNORE, talk[0].text, None, unfinished)
