"""How clearly, how fast and at what cost each voice speaks. The narration cache starts empty."""

import os
import shutil
import tempfile
import time
from pathlib import Path

from rigs.dictation import Judge, phrases
from voicegame.downloads.models import voice_file, vosk_folder
from voicegame.sound.samples import PLAYING_RATE
from voicegame.synthesis.speech import Speech, VoiceChoice

NARRATION = (
    "Two Storms, a Hulk, a Wolverine, and Spider-Man!",
    "Spider-Man is wild, so that's three Storms, or two Hulks.",
    "Keep Hulk, or keep Storm?",
    "Blue is on four, so Captain America is worth three.",
    "Red, your turn!",
)


def measure(choice: VoiceChoice, judge: Judge) -> None:
    launched = time.perf_counter()
    speech = Speech(choice, print)
    speech.render("Hello, heroes!")
    ready = time.perf_counter()
    spoken = sum(len(samples) for samples in map(speech.render, NARRATION) if samples is not None) / PLAYING_RATE
    rendered = time.perf_counter()
    texts = phrases()
    told_apart = sum(judge.hears(text, speech.render(text), texts) for text in texts)
    misheard = [text for text in texts if not judge.hears(text, speech.render(text))]
    closing = time.perf_counter()
    speech.close()
    print(f"{choice}: first line after {ready - launched:.2f} s, closed in {time.perf_counter() - closing:.2f} s")
    print(f"  {spoken / len(' '.join(NARRATION).split()):.2f} s a word")
    print(f"  {(rendered - ready) / spoken:.2f} s to render a second of speech")
    print(f"  told from the other phrases: {told_apart} of {len(texts)}")
    print(f"  right with the whole vocabulary: {len(texts) - len(misheard)} of {len(texts)}; not {' '.join(misheard)}")


def main() -> None:
    judge, voice = Judge(vosk_folder(None)), voice_file().parent
    with tempfile.TemporaryDirectory() as cache:
        shutil.copytree(voice, Path(cache, "models", voice.name))
        os.environ["VOICEGAME_CACHE"] = cache
        measure("natural", judge)
        measure("system", judge)


if __name__ == "__main__":
    main()
