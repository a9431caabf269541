"""Plays recordings to the listener, and keeps its evidence. This is the slow part, so it is cached twice over.

The recognizers' transcripts outlast any change to the listener but one of its wordings. The evidence outlasts a change
of the features, the policy or the fit.
"""

import copyreg
import hashlib
import pickle
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from fitting.remembering import Memory, Remembering
from rigs.labelled import Clip
from voicegame.commands.command import Verb
from voicegame.recognition.deciding.evidence import Evidence
from voicegame.recognition.listener import Listener
from voicegame.recognition.recognizers.interface import Recognizers
from voicegame.recognition.recognizers.loading import load_moonshine, load_vosk
from voicegame.sound.recordings import recording_blocks
from voicegame.themes.theme import Theme

copyreg.pickle(Verb, lambda verb: (getattr, (Verb, verb.name)))  # a new verb changes the others' numbers


class Gatherer:
    """With `replay`, the listener hears each recording again, though the recognizers need not."""

    def __init__(self, cache: Path, replay: bool = False) -> None:
        self._cache, self._replay = cache, replay
        self._listeners: dict[tuple[Theme, str], Listener] = {}
        self._evidence: list[Evidence] = []
        self._memory: Memory = {}
        cache.mkdir(parents=True, exist_ok=True)

    def evidence(self, clip: Clip, case: str) -> list[Evidence]:
        """Of each utterance. What Vosk alone would know is part of what both know."""
        if case == "vosk":
            return [replace(each, opinions=()) for each in self._kept(clip, "both", replay=False)]
        return self._kept(clip, case, self._replay)

    def _kept(self, clip: Clip, case: str, replay: bool) -> list[Evidence]:
        setting = clip.moment.expect.value, clip.moment.takes_name, [hero.name for hero in clip.theme.heroes]
        name = hashlib.sha256(clip.path.read_bytes() + repr(setting).encode()).hexdigest()[:20]
        file, transcripts = self._cache / f"{name}.{case}", self._cache / f"{name}.transcripts"
        if replay or not file.exists():
            self._memory.clear()
            self._memory |= pickle.loads(transcripts.read_bytes()) if transcripts.exists() else {}
            _store(file, self._listen(clip, case))
            _store(transcripts, self._memory)
        found: list[Evidence] = pickle.loads(file.read_bytes())
        return [replace(each, moment=clip.moment, theme=clip.theme) for each in found]

    @cached_property
    def _recognizers(self) -> dict[str, Recognizers]:
        vosk, moonshine = (Remembering(each, self._memory) for each in (load_vosk(), load_moonshine()))
        return {"both": Recognizers(vosk, moonshine), "moonshine": Recognizers(moonshine)}

    def _listen(self, clip: Clip, case: str) -> list[Evidence]:
        if (clip.theme, case) not in self._listeners:
            self._listeners[clip.theme, case] = Listener(self._recognizers[case], clip.theme, self._evidence.append)
        listener = self._listeners[clip.theme, case]
        self._evidence.clear()
        listener.start_afresh()
        listener.expect(clip.moment)
        listener.feed(np.concatenate([np.zeros(0, np.float32), *recording_blocks(clip.path)]))
        listener.finish()
        return list(self._evidence)


def _store(file: Path, value: object) -> None:
    """Whole or not at all, since a long run is often interrupted."""
    unfinished = file.with_suffix(".unfinished")
    unfinished.write_bytes(pickle.dumps(value))
    unfinished.replace(file)
