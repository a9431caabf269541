"""Plays recordings to the listener, and keeps its evidence. This is the slow part, so it is cached."""

import hashlib
import pickle
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from rigs.labelled import Clip
from voicegame.downloads.models import recognizer_folder, second_opinion_folder
from voicegame.recognition.deciding.evidence import Evidence
from voicegame.recognition.listener import Listener
from voicegame.recognition.recognizers.moonshine import Moonshine
from voicegame.recognition.recognizers.vosk import VoskModel, load_model
from voicegame.sound.recordings import recording_blocks
from voicegame.themes.theme import Theme

Heard = tuple[Clip, list[Evidence]]


class Gatherer:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._listeners: dict[Theme, Listener] = {}
        self._evidence: list[Evidence] = []
        cache.mkdir(parents=True, exist_ok=True)

    def gather(self, clips: Iterable[Clip]) -> Iterator[Heard]:
        for clip in clips:
            key = f"{clip.path.resolve()} {clip.moment.expect} {[hero.name for hero in clip.theme.heroes]}"
            file = self._cache / hashlib.sha256(key.encode()).hexdigest()[:20]
            if not file.exists():
                file.write_bytes(pickle.dumps(self._listen(clip)))
            yield clip, pickle.loads(file.read_bytes())

    @cached_property
    def _recognizers(self) -> tuple[VoskModel, Moonshine]:
        return load_model(recognizer_folder(None)), Moonshine(second_opinion_folder())

    def _listen(self, clip: Clip) -> list[Evidence]:
        if clip.theme not in self._listeners:
            vosk, second = self._recognizers
            self._listeners[clip.theme] = Listener(vosk, clip.theme, second, self._evidence.append)
        listener = self._listeners[clip.theme]
        self._evidence.clear()
        listener.start_afresh()
        listener.expect(clip.moment)
        for block in recording_blocks(clip.path):
            listener.feed(block)
        listener.finish()
        return list(self._evidence)
