"""The parts of `voicegame play` that need sound. `--text` never imports them."""

import argparse
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from voicegame.app.awake.vigil import Vigil
from voicegame.app.inbox import Inbox, Narrated
from voicegame.app.listening import LiveListener
from voicegame.downloads.models import moonshine_folder, try_for_recognizers, voice_file, vosk_folder
from voicegame.family.settings import Settings
from voicegame.narration.performing.playback import GAINS, Playback
from voicegame.narration.performing.speaking import SpeakingNarrator
from voicegame.problem import Notice, Problem
from voicegame.recognition.notices import deaf_notice
from voicegame.recognition.recognizers.loading import load_recognizers
from voicegame.sound.check.panel import SoundPanel
from voicegame.sound.devices.pair import Devices, find_device
from voicegame.sound.effects import effect
from voicegame.sound.mixer import Mixer, Track
from voicegame.synthesis.speech import Speech
from voicegame.views.view import View


def with_chosen_devices(settings: Settings, options: argparse.Namespace) -> Settings:
    if options.mic is not None:
        settings = replace(settings, mic=find_device("microphone", options.mic))
    if options.speaker is not None:
        settings = replace(settings, speaker=find_device("loudspeaker", options.speaker))
    return settings


def open_sound(
    stack: ExitStack, options: argparse.Namespace, settings: Settings, inbox: Inbox, views: Sequence[View]
) -> tuple[SpeakingNarrator, LiveListener | None, SoundPanel, Vigil]:
    def tell(text: str) -> None:
        inbox.put(Notice(text, text))

    try_for_recognizers(options.model)
    fetch_voice(options, inbox)
    listens = _has_a_recognizer(options, inbox)
    speech = Speech(options.voice, tell)
    stack.callback(speech.close)
    mixer = Mixer()
    devices = Devices(mixer, settings.mic, settings.speaker, lambda news: tell(news.message), listens)
    stack.callback(devices.close)
    if speech.is_cold:  # the greeting must wait for the voice to load
        mixer.set_volume(Track.EFFECTS, GAINS[settings.effects_volume])
        mixer.play(effect("rattle"), Track.EFFECTS)
    devices.start()
    playback, panel = Playback(speech, mixer, lambda: devices.can_play), SoundPanel(devices, mixer)
    narrator = SpeakingNarrator(views, lambda: inbox.put(Narrated()), playback, bool(options.screen_reader))
    stack.callback(narrator.close)
    vigil = Vigil(inbox, devices.microphone, devices.loudspeaker)
    stack.callback(vigil.close)
    vigil.start()
    if not listens:
        return narrator, None, panel, vigil
    hearing = LiveListener(inbox, partial(load_recognizers, options.model), devices, lambda: devices.can_listen)
    stack.callback(hearing.close)
    return narrator, hearing, panel, vigil


def fetch_voice(options: argparse.Namespace, inbox: Inbox) -> None:
    try:
        if options.voice != "system":
            voice_file()
    except Problem as problem:
        inbox.put(Notice(str(problem)))


def _has_a_recognizer(options: argparse.Namespace, inbox: Inbox) -> bool:
    """Without one, the microphone stays closed."""
    problems = []
    for folder in (partial(vosk_folder, options.model), moonshine_folder):
        try:
            return bool(folder(fetch=False))
        except Problem as problem:
            problems.append(str(problem))
    inbox.put(deaf_notice(" ".join(problems)))
    return False
