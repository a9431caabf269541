"""Makes every sound effect: `python -m audio.make`."""

from pathlib import Path

import numpy as np
import soundfile

from voicegame.sound.samples import PLAYING_RATE

from .instruments import BELL, DRUM, HORN, REED, Wave, arranged, blown, breath, knock, struck

SEED = 5
ORDINARY_DB, SOFT_DB = -22, -28  # the RMS of the loudest tenth of a second, beside speech at -22
SOFT = ("tick", "miss", "hold", "free")
HIGHEST_PEAK = 0.5
STEPS = ("C4", "D4", "E4", "F4", "G4", "A4", "B4", "C5", "D5", "E5")


def dice(chance: np.random.RandomState) -> dict[str, Wave]:
    shakes = [
        (start + delay, strength * knock(chance, chance.uniform(850, 1500), 0.04))
        for start in (0, 0.115, 0.23, 0.345, 0.46)
        for delay, strength in zip(
            (0, *np.sort(chance.uniform(0.012, 0.1, 5))), (1, *chance.uniform(0.35, 0.85, 5)), strict=True
        )
    ]
    bounces = [
        (start, strength * knock(chance, chance.uniform(480, 720), 0.07))
        for start, strength in ((0, 1), (0.028, 0.8), (0.062, 0.85), (0.1, 0.55), (0.128, 0.4))
    ]
    return {"rattle": arranged(0.6, *shakes), "rattle-short": arranged(0.23, *shakes), "land": arranged(0.2, *bounces)}


def motifs(chance: np.random.RandomState) -> dict[str, Wave]:
    """Each has its own instrument, register and rhythm."""
    stomps = (0, struck("D3 A2 A2", 0.19, DRUM, 2)), (0.18, struck("C3 G2 G2", 0.22, DRUM, 2))
    wind = (0, breath(chance, "C5 C6 G5", 0.4)), (0.05, 0.35 * blown("G5 D6 B5", 0.33))
    claws = [
        (0.12 * n, struck(notes, 0.13, REED) + 0.5 * breath(chance, "E7 E6", 0.13))
        for n, notes in enumerate(["A4 E4"] * 3)
    ]
    bugle = (0, blown("G4", 0.09, HORN)), (0.1, blown("C5", 0.09, HORN)), (0.2, blown("E5", 0.2, HORN))
    twinkle = [(0.07 * n, struck(note, 0.19, BELL)) for n, note in enumerate(("E6", "C6", "E6", "G6"))]
    swing = (0, blown("C5 G4 C5 C6", 0.28, vibrato=0.04)), (0.26, struck("C6", 0.14, BELL))
    names = ("hero-0", "hero-1", "hero-2", "hero-3", "hero-4", "wild")
    tunes = (stomps, wind, claws, bugle, twinkle, swing)
    return {name: arranged(0.4, *parts) for name, parts in zip(names, tunes, strict=True)}


def fanfares() -> dict[str, Wave]:
    gathering = [(0.08 * n, struck(note, 0.25)) for n, note in enumerate(("C5", "D5", "E5", "G5", "A5"))]
    together = [(0.4, 0.3 * blown(note, 0.4, HORN)) for note in ("C5", "E5", "G5")]
    tune = ((0, "C4", 0.13), (0.14, "E4", 0.13), (0.28, "G4", 0.13), (0.42, "A4", 0.2), (0.64, "B4", 0.13))
    call = [(start, blown(note, seconds, HORN)) for start, note, seconds in tune]
    chord = [(0.78, 0.6 * blown(note, 0.82, HORN, 0.003)) for note in ("C4", "E4", "G4", "C5")]
    sparks = [(0.85 + 0.1 * n, 0.5 * struck(note, 0.35, BELL)) for n, note in enumerate(("G5", "C6", "E6", "G6", "C7"))]
    return {"team": arranged(0.8, *gathering, *together), "win": arranged(1.6, *call, *chord, *sparks)}


def yahtzee() -> Wave:
    """Five quick bells, one for each die, and a ta-da that is quiet enough to shout over."""
    dice = [(0.055 * n, struck(note, 0.16, BELL)) for n, note in enumerate(("D5", "F#5", "A5", "D6", "F#6"))]
    flourish = [(0.28, 0.45 * blown(note, 0.09, HORN)) for note in ("A4", "D5")]
    flourish += [(0.38, 0.4 * blown(note, 0.22, HORN)) for note in ("D5", "F#5", "A5")]
    glitter = [(0.6 + 0.09 * n, 0.2 * struck(note, 0.2, BELL)) for n, note in enumerate(("A5", "F#6", "D6", "A6"))]
    return arranged(1.1, *dice, *flourish, *glitter)


def robot() -> Wave:
    beeps = (0, blown("E5", 0.07, REED)), (0.08, blown("A4", 0.07, REED)), (0.16, blown("A4 A5", 0.13, REED, 0.05))
    return arranged(0.3, *beeps)


def evening() -> dict[str, Wave]:
    """A jelly's wobble and its tiptoe, a sticker's glint, and a falling tune for bedtime."""
    lullaby = [(0.3 * n, struck(note, 0.6, BELL)) for n, note in enumerate(("G5", "E5", "D5", "C5"))]
    return {
        "villain": blown("C4 G4 D4 F4 C4", 0.4, vibrato=0.12),
        "villain-step": arranged(0.3, (0, struck("G3 D4", 0.16))),
        "sticker": arranged(0.4, (0, struck("G5", 0.15, BELL)), (0.1, struck("D6 G6", 0.3, BELL))),
        "lullaby": arranged(1.5, *lullaby),
    }


def signals() -> dict[str, Wave]:
    return {
        **{f"step-{n}": struck(note, 0.12, damping=2) for n, note in enumerate(STEPS, 1)},
        "tick": struck("A5", 0.08),
        "slide": blown("A5 E5 A4", 0.35),
        "miss": arranged(0.3, (0, struck("E4", 0.15)), (0.13, struck("E4 G4", 0.17))),  # rises, like "hm?"
        "undo": arranged(0.3, *((0.08 * n, struck(note, 0.13)[::-1]) for n, note in enumerate(("G5", "E5", "C5")))),
        "hold": struck("C5 G5", 0.06),
        "free": struck("G5 C5", 0.06),
    }


def levelled(wave: Wave, decibels: float) -> Wave:
    window = min(PLAYING_RATE // 10, len(wave))
    loudest = np.sqrt(np.convolve(wave**2, np.ones(window) / window, "valid").max())
    return np.asarray(wave * min(10 ** (decibels / 20) / loudest, HIGHEST_PEAK / np.abs(wave).max()))


def all_effects() -> dict[str, Wave]:
    chance = np.random.RandomState(SEED)  # unlike a Generator's, its numbers stay the same in every NumPy
    waves = (
        dice(chance) | motifs(chance) | fanfares() | signals() | evening() | {"yahtzee": yahtzee(), "robot": robot()}
    )
    return {name: levelled(wave, SOFT_DB if name in SOFT else ORDINARY_DB) for name, wave in waves.items()}


if __name__ == "__main__":
    for name, wave in all_effects().items():
        soundfile.write(Path(__file__).with_name(f"{name}.flac"), wave, PLAYING_RATE, "PCM_16")
