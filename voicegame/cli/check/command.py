"""The steps of the check, and what is printed at each."""

import argparse
from contextlib import ExitStack

import numpy as np

from voicegame.cli.check.bar import LevelBar
from voicegame.cli.check.trial import Trial
from voicegame.cli.options import add_device_options, add_model_option
from voicegame.cli.play_aloud import with_chosen_devices
from voicegame.commands.moment import Expect
from voicegame.commands.notation import plain_form
from voicegame.family.settings import Settings
from voicegame.problem import Problem
from voicegame.recognition.listener import Listener
from voicegame.recognition.notices import NO_LEARNING
from voicegame.recognition.recognizers.loading import load_recognizers
from voicegame.sound.check.advice import echo_advice, microphone_advice
from voicegame.sound.check.meter import Excerpt, joined
from voicegame.sound.devices.faults import Fault, Kind
from voicegame.sound.devices.listing import DEFAULT, device_names
from voicegame.sound.devices.pair import DeviceNews, Devices
from voicegame.sound.effects import effect
from voicegame.sound.mixer import Mixer, Track
from voicegame.storage.settings import SettingsFile
from voicegame.synthesis.speech import Speech
from voicegame.themes.loading import default_theme

GREETING = "Hello! This is how I sound in a game. Please stay quiet a little longer, while I listen to my own echo."
PHRASES = (
    ("roll the dice", Expect.ROLL, "roll"),
    ("keep the Hulks", Expect.CHOICE, "keep hulk"),
    ("score Wolverine", Expect.CHOICE, "score wolverine"),
)
NOT_UNDERSTOOD = "I missed some of the words. Face the microphone, speak at an ordinary pace, and check again."
NO_ECHO = "The microphone didn't pick that up, as with headphones. If you didn't hear it either, turn the volume up."


def add_options(parser: argparse.ArgumentParser) -> None:
    add_device_options(parser)
    parser.add_argument("--plain", action="store_true", help="no moving level meter: for screen readers")
    add_model_option(parser)


def run(options: argparse.Namespace) -> int:
    """The status is 1 if there is something to mend."""
    troubles: list[str] = []
    settings = _remember_devices(options, troubles)
    _list("microphone", settings.mic)
    _list("loudspeaker", settings.speaker)
    with ExitStack() as stack:
        speech = Speech(None, troubles.append)
        stack.callback(speech.close)
        listener = _listener(options, troubles)
        mixer, news = Mixer(), list[DeviceNews]()
        devices = Devices(mixer, settings.mic, settings.speaker, news.append)
        stack.callback(devices.close)
        devices.start()
        trial = Trial(mixer, devices, listener, LevelBar(options.plain or settings.screen_reader))
        troubles += _try_loudspeaker(trial, devices, speech)
        if trial.gets_samples:
            troubles += _try_microphone(trial, devices, speech, listener is not None)
        troubles += devices.troubles + [each.message for each in news if each.fault in (Fault.LOST, Fault.STALLED)]
    _say("\nTo mend:" if troubles else "\nAll is well. Start a game with `voicegame`.")
    for trouble in dict.fromkeys(troubles):
        _say(f"- {trouble}")
    return 1 if troubles else 0


def _say(line: str) -> None:
    print(line, flush=True)


def _remember_devices(options: argparse.Namespace, troubles: list[str]) -> Settings:
    file = SettingsFile(troubles.append)
    before = file.load()
    settings = with_chosen_devices(before, options)
    try:
        if settings != before:
            file.save(settings)
    except OSError as error:
        troubles.append(f"The devices can't be remembered in {file.path} ({error.strerror}). Make it writable.")
    return settings


def _list(kind: Kind, chosen: str | None) -> None:
    names = device_names(kind)
    _say(f"{kind.capitalize()}s:" if names else f"{kind.capitalize()}s: none found.")
    wanted = (chosen or DEFAULT).casefold()
    used = min((name for name in names if wanted in name.casefold()), key=len, default=DEFAULT)
    for name in names:
        _say(f"  {name}{' (chosen)' * (name == used)}")


def _listener(options: argparse.Namespace, troubles: list[str]) -> Listener | None:
    try:
        listener = Listener(recognizers := load_recognizers(options.model, troubles.append), default_theme())
    except Problem as problem:
        troubles.append(str(problem))
        return None
    _say("The speech recognizer is ready.")
    if not recognizers.can_learn:
        troubles.append(NO_LEARNING)
    return listener


def _try_loudspeaker(trial: Trial, devices: Devices, speech: Speech) -> list[str]:
    _say("\nStay quiet for ten seconds, please.")
    greeting = speech.render(GREETING)
    trial.measure_room()
    if devices.can_listen:
        _say(f"The room's noise is at {trial.noise:.0f} dB.")
    if not devices.can_play:
        return []
    _say("Now you should hear dice" + (", then the narrator." if greeting is not None else "."))
    trial.play(np.tile(effect("rattle"), 2 if greeting is not None else 6), Track.EFFECTS)
    if greeting is not None:
        trial.play(greeting, Track.VOICE)
    if devices.can_listen and devices.can_play:
        _say("The microphone picked that up, so the loudspeaker works." if trial.echo_found else NO_ECHO)
    return echo_advice(trial.echo_left)


def _try_microphone(trial: Trial, devices: Devices, speech: Speech, recognizes: bool) -> list[str]:
    answers, understood = list[Excerpt](), 0
    for words, expect, meant in PHRASES if recognizes else PHRASES[:1]:
        if (prompt := speech.render(f"Say, {words}.")) is not None:
            trial.play(prompt, Track.VOICE)
        _say(f'\nSay "{words}".')
        answer, command = trial.answer(expect)
        if not trial.gets_samples or not (answers or answer.sound.any()):
            return []
        answers.append(answer)
        heard = command and plain_form(command, default_theme())
        understood += heard == meant
        if recognizes:
            _say(f'  I heard "{heard}".' if heard else "  I understood nothing.")
    troubles = microphone_advice(joined(answers), trial.noise, trial.talk_goes_on)
    return troubles or ([NOT_UNDERSTOOD] if recognizes and understood < len(PHRASES) - 1 else [])
