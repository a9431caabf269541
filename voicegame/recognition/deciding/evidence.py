"""All that is known of an utterance, and the commands that it may be."""

from collections.abc import Hashable
from dataclasses import dataclass

from voicegame.commands.calls import dice_in
from voicegame.commands.command import Command, Verb
from voicegame.commands.manner import Earlier
from voicegame.commands.moment import Moment
from voicegame.recognition.deciding.hypotheses import GUESS_YIELDS, Hypothesis, likeliest_first
from voicegame.recognition.segmenting.utterance import Acoustics
from voicegame.sound.samples import Samples
from voicegame.themes.theme import Theme

_MOST_READ, _MOST_FOUND, _FOUND_WITHIN = 5, 2, 7.0


@dataclass(frozen=True)
class Opinion:
    """What a recognizer that reads freely made of the whole utterance."""

    words: str  # its free reading, with capitals and stops
    own: list[Hypothesis]  # from that reading
    score: float  # of that reading
    found: list[Hypothesis]  # from that and its readings within the grammar, the likeliest first
    behind: dict[str, float]  # how far each text that it was asked about lags behind the free reading
    priors: dict[str, float]
    states: Samples


@dataclass(frozen=True)
class Candidate:
    """One command, and the hypotheses that speak for it, the best of each pass first."""

    command: Command
    hypotheses: tuple[Hypothesis, ...]

    @property
    def best(self) -> Hypothesis:
        return self.hypotheses[0]


@dataclass(frozen=True)
class Evidence:
    theme: Theme
    moment: Moment
    acoustics: Acoustics
    passes: tuple[list[Hypothesis], ...]  # the main recognizer's, over the same sound; in each, the likeliest is first
    opinions: tuple[Opinion, ...] = ()
    main: str = "vosk"  # the main recognizer's name
    earlier: Earlier | None = None
    childs_pitch: float | None = None  # of whoever is to play, if they are known to be a child
    unheeded: bytes = b""  # the imprint of the words before, if they were not obeyed

    @property
    def case(self) -> str:
        """Which recognizers have been heard from."""
        return "both" if self.opinions and self.main == "vosk" else self.main

    @property
    def words(self) -> str:
        return self.opinions[0].words if self.opinions else self.best.text

    @property
    def best(self) -> Hypothesis:
        return self.passes[0][0]

    def candidates(self) -> list[Candidate]:
        read = _by_meaning(likeliest_first(*map(_best_of_each, self.passes)))
        chosen = dict(list(read.items())[:_MOST_READ])
        for opinion in self.opinions:
            near = [each for each in _best_of_each(opinion.found)[:_MOST_FOUND] if each.behind < _FOUND_WITHIN]
            for key, found in _by_meaning([*opinion.own, *near]).items():
                chosen[key] = chosen.get(key, read.get(key, [])) + found
        return list(map(_candidate, chosen.values()))


def meaning(command: Command) -> Hashable:
    """The same for commands that ask for the same. A name's spelling is left to the dialogue, which asks."""
    if command.verb in (Verb.ROLLED, Verb.CORRECTION):
        return command.verb, tuple(sorted(dice_in(command.picks)))
    names = () if command.verb is Verb.NAME else tuple(name.lower() for name in command.names)
    return command.verb, frozenset(command.picks), command.number, command.topic, names


def _candidate(hypotheses: list[Hypothesis]) -> Candidate:
    if hypotheses[0].guessed:
        hypotheses = sorted(hypotheses, key=lambda each: each.behind + GUESS_YIELDS * each.guessed)
    commands = [each.command for each in hypotheses if each.command]
    return Candidate(next((each for each in commands if each.names), commands[0]), tuple(hypotheses))


def _by_meaning(hypotheses: list[Hypothesis]) -> dict[Hashable, list[Hypothesis]]:
    found: dict[Hashable, list[Hypothesis]] = {}
    for each in hypotheses:
        if each.command:
            found.setdefault(meaning(each.command), []).append(each)
    return found


def _best_of_each(hypotheses: list[Hypothesis]) -> list[Hypothesis]:
    return [found[0] for found in _by_meaning(hypotheses).values()]
