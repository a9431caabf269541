"""`voicegame demo`: the real session and recognizer, with a synthetic player. It has no home, so it saves nothing."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from voicegame.app.demo.player import DemoMicrophone, DemoPlayer
from voicegame.app.demo.tape import Tape, TapeNarrator
from voicegame.app.inbox import Inbox, Narrated, Stop
from voicegame.app.listening import LiveListener
from voicegame.app.loop import Session
from voicegame.cli.game_options import add_game_options, chosen_start
from voicegame.cli.options import add_model_option
from voicegame.cli.play_aloud import fetch_voice
from voicegame.cli.signals import exit_on_sigterm
from voicegame.dialogue.conversation import Conversation
from voicegame.downloads.models import try_for_recognizers
from voicegame.narration.performing.narrator import Narrator
from voicegame.narration.performing.playback import Playback
from voicegame.narration.performing.speaking import SpeakingNarrator
from voicegame.problem import Notice, Problem
from voicegame.recognition.expecting.names import check_names
from voicegame.recognition.recognizers.loading import load_recognizers
from voicegame.sound.devices.pair import DeviceNews, Devices, find_device
from voicegame.sound.mixer import Mixer, Track
from voicegame.sound.samples import Samples
from voicegame.synthesis.speech import GET_NATURAL, GET_SYSTEM, Speech
from voicegame.views.terminal import Terminal
from voicegame.views.view import View

Stage = tuple[Narrator, Callable[[Samples], object]]  # the narrator, and what makes the player audible


def add_options(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--out", type=Path, metavar="FILE.wav", help="write the sound to a file instead of playing it")
    either.add_argument("--speaker", metavar="NAME", help="part of a loudspeaker's name")
    add_game_options(parser)
    parser.add_argument("--voice", choices=("natural", "system"), help="the synthesizer (default: natural)")
    add_model_option(parser)


def run(options: argparse.Namespace) -> int:
    start = chosen_start(options)
    if options.real_dice:
        raise Problem("The demo has no hands to throw with. Leave out --real-dice.")
    if options.out and options.out.suffix.lower() != ".wav":
        raise Problem(f"--out is {options.out}, but the demo writes a WAV file. End the name with .wav.")
    try_for_recognizers(options.model)
    recognizers = load_recognizers(options.model, print)
    check_names(start.theme)  # the game would go on deaf, but a deaf demo shows nothing
    exit_on_sigterm()
    inbox, terminal = Inbox(), Terminal()
    views: list[View] = [terminal]
    with terminal, ExitStack() as stack:
        speech = _open_speech(stack, options, inbox)
        stage = _on_tape(options.out, speech, views) if options.out else _aloud(options.speaker, speech, views, inbox)
        narrator, sound_out = stack.enter_context(stage)
        microphone = DemoMicrophone(sound_out, paced=not options.out)
        hearing = LiveListener(inbox, lambda _: recognizers, microphone, lambda: True)
        stack.callback(hearing.close)
        player = DemoPlayer(speech, inbox, microphone.pick_up, terminal.said)
        views.append(player)
        terminal.said("The player's voice is synthetic. Lines that start with > are what the recognizer heard.")
        Session(Conversation(start), inbox, views, narrator, None, hearing).run()
    print(f"Spoken: {player.spoken}. Taken as commands: {player.understood}. Typed instead: {player.typed}.")
    if options.out:
        print(f"The sound is in {options.out}")
    return 0


def _open_speech(stack: ExitStack, options: argparse.Namespace, inbox: Inbox) -> Speech:
    fetch_voice(options, inbox)
    speech = Speech(options.voice, lambda text: inbox.put(Notice(text)))
    stack.callback(speech.close)
    if speech.render("Roll!") is None:
        raise Problem(f"The demo needs a voice, and none works. To get one, {GET_NATURAL}, or {GET_SYSTEM}.")
    return speech


@contextmanager
def _on_tape(path: Path, speech: Speech, views: Sequence[View]) -> Iterator[Stage]:
    with closing(Tape(path)) as tape:
        yield TapeNarrator(views, speech, tape), tape.answer


@contextmanager
def _aloud(speaker: str | None, speech: Speech, views: Sequence[View], inbox: Inbox) -> Iterator[Stage]:
    faults: list[str] = []

    def report(news: DeviceNews) -> None:
        if not news.working:
            faults.append(news.message)
            inbox.put(Stop())

    mixer = Mixer()
    name = None if speaker is None else find_device("loudspeaker", speaker)
    with closing(Devices(mixer, None, name, report, listen=False)) as devices:
        devices.start()
        playback = Playback(speech, mixer, lambda: devices.can_play)
        with closing(SpeakingNarrator(views, lambda: inbox.put(Narrated()), playback)) as narrator:
            # Not on the voice's track, which the narrator hushes when somebody starts to speak.
            yield narrator, lambda samples: mixer.play(samples, Track.EFFECTS)
    if faults:
        raise Problem(f"{faults[0]} Or write the demo to a file: `voicegame demo --out demo.wav`.")
