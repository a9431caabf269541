"""The parts of `voicegame play` that need sound. `--text` never imports them."""

import argparse
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from voicegame.app.inbox import Inbox, Narrated
from voicegame.app.listening import LiveListener
from voicegame.downloads.models import recognizer_folder, try_for_second_opinion, voice_file
from voicegame.family.settings import Settings
from voicegame.narration.performing.playback import Playback
from voicegame.narration.performing.speaking import SpeakingNarrator
from voicegame.problem import Notice, Problem
from voicegame.recognition.notices import deaf_notice
from voicegame.sound.check.panel import SoundPanel
from voicegame.sound.devices.pair import Devices, find_device
from voicegame.sound.mixer import Mixer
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
) -> tuple[SpeakingNarrator, LiveListener | None, SoundPanel]:
    def tell(text: str) -> None:
        inbox.put(Notice(text, text))

    model_folder = _fetch_models(options, inbox)
    speech = Speech(options.voice, tell)
    stack.callback(speech.close)
    mixer = Mixer()
    devices = Devices(mixer, settings.mic, settings.speaker, lambda news: tell(news.message), model_folder is not None)
    stack.callback(devices.close)
    devices.start()
    playback, panel = Playback(speech, mixer, lambda: devices.can_play), SoundPanel(devices, mixer)
    narrator = SpeakingNarrator(views, lambda: inbox.put(Narrated()), playback, bool(options.screen_reader))
    stack.callback(narrator.close)
    if model_folder is None:
        return narrator, None, panel
    hearing = LiveListener(inbox, model_folder, devices, lambda: devices.can_listen)
    stack.callback(hearing.close)
    return narrator, hearing, panel


def fetch_voice(options: argparse.Namespace, inbox: Inbox) -> None:
    try:
        if options.voice != "system":
            voice_file()
    except Problem as problem:
        inbox.put(Notice(str(problem)))


def _fetch_models(options: argparse.Namespace, inbox: Inbox) -> Path | None:
    model_folder = None
    try:
        model_folder = recognizer_folder(options.model)
        try_for_second_opinion()
    except Problem as problem:
        inbox.put(deaf_notice(problem))
    fetch_voice(options, inbox)
    return model_folder
