"""The numbers from which confidence in a candidate is worked out. After changing one, fit again (docs/hearing.md)."""

from difflib import SequenceMatcher
from math import exp, log, log1p
from statistics import fmean

from voicegame.commands.command import ANSWERS, QUESTIONS, REFERENCES, Clarity, Command, Verb
from voicegame.commands.expectations import is_awaited, is_incomplete, is_out_of_turn
from voicegame.commands.familiarity import strange_pairs, strange_words
from voicegame.commands.moment import Expect
from voicegame.commands.notation import plain_verb
from voicegame.commands.parser import Parser
from voicegame.language.first_names import first_names
from voicegame.language.listening_for import FIRST_PERSON, OTHER_PERSONS
from voicegame.language.mishearings import rough_sound
from voicegame.language.words import spoken_words, words_of
from voicegame.recognition.deciding.evidence import Candidate, Evidence, meaning
from voicegame.recognition.deciding.hypotheses import OUT_OF_SIGHT, Hypothesis
from voicegame.recognition.segmenting.utterance import Acoustics

Features = dict[str, float]
_FAR = 25.0  # behind the second recognizer's best reading


def features(evidence: Evidence, candidates: list[Candidate], parser: Parser) -> list[Features]:
    shared = _of_sound(evidence.acoustics) | _of_utterance(evidence, parser)
    rows = [
        shared | _of_command(each, evidence) | _of_vosk(each, evidence) | _of_guess(each, parser) for each in candidates
    ]
    if evidence.opinions:
        rows = [row | _of_opinions(each, evidence, parser) for row, each in zip(rows, candidates, strict=True)]
        _add_lead(rows, "second lag", "second lead", _FAR)
    _add_lead(rows, "mean lag", "lead", OUT_OF_SIGHT)
    return rows


def _of_sound(sound: Acoustics) -> Features:
    talk = sound.talk
    return {
        "segments": log(sound.segments),
        "pitch": _within(log(sound.pitch.hertz / 200), -0.4, 0.5) * (sound.pitch.clearness > 0.5),
        "clearness": _within(sound.pitch.clearness, 0.4, 0.9),
        "over noise": _within(log((sound.level + 1e-9) / (sound.noise + 1e-9)), 0, 3),
        "mean chance": sound.mean_chance,
        "best chance": -log(1.001 - sound.best_chance),
        "clipped": min(sound.clipped, 0.1),
        "cut": sound.cut,
        "over talk": sound.over_talk,
        "after talk": exp(-talk.gap) if talk else 0,
        "same voice": exp(-talk.gap / 2 - 5 * abs(log(sound.pitch.hertz / talk.hertz))) if talk else 0,
        "higher voice": _within(log(sound.pitch.hertz / talk.hertz), 0, 0.5) if talk else 0,
        "nearer voice": _within(log(sound.level / talk.level + 1e-9), -0.5, 2) if talk else 0,
    }


def _of_utterance(evidence: Evidence, parser: Parser) -> Features:
    best, expect = evidence.best, evidence.moment.expect
    talk = [_lag(each, None) for each in evidence.passes]
    return {
        "awaits a roll": expect is Expect.ROLL,
        "awaits an answer": expect in (Expect.YES_NO, Expect.NUMBER),
        "two passes": len(evidence.passes) > 1,
        "least talk lag": min(talk),
        "mean talk lag": fmean(talk),
        "read as nothing": fmean(not each[0].text for each in evidence.passes),
        "read as talk": _tells_of_talk(best, parser),
    }


def _of_command(candidate: Candidate, evidence: Evidence) -> Features:
    command, best, moment = candidate.command, candidate.best, evidence.moment
    words, letters = len(best.text.split()), len(rough_sound(best.text))
    pace = log(evidence.acoustics.seconds / (0.2 + 0.06 * letters))
    awaited = is_awaited(command, moment)
    return {
        "awaited": awaited,
        "out of turn": is_out_of_turn(command, moment),
        "question": command.verb in QUESTIONS,
        "reference": command.verb in REFERENCES,
        "yes or no": command.verb in ANSWERS,
        "number": command.verb is Verb.NUMBER,
        "roll": command.verb is Verb.ROLL,
        "score": command.verb is Verb.SCORE,
        "heroes": bool(command.picks),
        "counted": command.verb is not Verb.ROLLED and any(pick.count for pick in command.picks),
        "bare": command.bare,
        "incomplete": is_incomplete(command, moment),
        "loose": command.clarity is not Clarity.CLEAR,
        "nickname": any(_is_nickname(best.text, evidence.theme.heroes[pick.face].name) for pick in command.picks),
        "plain": plain_verb(command.verb) in best.text,
        "call": command.verb is Verb.ROLLED,
        "one word": words == 1,
        "letters": log1p(letters),
        "too slow": max(0, pace),
        "too fast": max(0, -pace),
        "stand-ins": min(best.stand_ins, 2),
        "dropped": min(best.dropped, 3),
    }


def _of_vosk(candidate: Candidate, evidence: Evidence) -> Features:
    lags = [_lag(each, candidate.command) for each in evidence.passes]
    return {
        "least lag": min(lags),
        "mean lag": fmean(lags),
        "unread": min(lags) >= OUT_OF_SIGHT,
        "share": fmean(_share(each, candidate.command) for each in evidence.passes),
        "likeness": fmean(_likeness(each[0].text, candidate) for each in evidence.passes),
    }


def _of_guess(candidate: Candidate, parser: Parser) -> Features:
    """Only key words were known. Much talk has some, so it matters what kind of sentence they were in."""
    command, words = candidate.command, candidate.best.text.split()
    guessed = command.clarity is Clarity.GUESSED
    shape = parser.shape(candidate.best.text)
    return {
        "guessed": guessed,
        "guessed pause": guessed and command.verb is Verb.PAUSE,
        "guessed question": guessed and command.verb in QUESTIONS,
        "guessed length": (guessed and command.verb is not Verb.PAUSE) * max(0, len(words) - 4),
        "guessed one word": guessed and len(words) == 1,
        "guessed strange words": guessed * min(strange_words(shape), 2),
        "guessed strange pairs": guessed * min(strange_pairs(shape), 5),
        "strange pairs": (not guessed) * min(strange_pairs(shape), 3),
        "guessed of oneself": guessed and not FIRST_PERSON.isdisjoint(words),
        "guessed of others": guessed and not OTHER_PERSONS.isdisjoint(words),
    }


def _of_opinions(candidate: Candidate, evidence: Evidence, parser: Parser) -> Features:
    opinions, command = evidence.opinions, candidate.command
    texts = [each.text for each in candidate.hypotheses]
    asked = [
        (each, min((text for text in texts if text in each.priors), key=each.behind.__getitem__, default=""))
        for each in opinions
    ]
    lags = [_within(each.behind[text], 0, _FAR) for each, text in asked if text] or [_FAR]
    prior = min((each.priors[text] for each, text in asked if text), default=0)
    own = [each.own[0] for each in opinions]
    vosk_lags = [each.behind.get(evidence.best.text, _FAR) for each in opinions]
    agreed = {words_of(each.text) for each in own if each.text} & {words_of(each[0].text) for each in evidence.passes}
    both_read_it = not agreed.isdisjoint(map(words_of, texts))
    guessed = command.clarity is Clarity.GUESSED
    return {
        "both read it": both_read_it,
        "both read the guess": both_read_it and guessed,
        "both read other words": bool(agreed) and not both_read_it,
        "second agrees on the guess": guessed * fmean(_lag(each.own, command) < OUT_OF_SIGHT for each in opinions),
        "second's strange words": min(3, *(strange_words(parser.shape(each.text)) for each in own)),
        "second reads a sentence": _within(min(len(each.text.split()) for each in own) - len(texts[0].split()), 2, 6),
        "second lag": fmean(lags),
        "least second lag": log1p(min(lags)),
        "second lag a letter": fmean(lags) / (3 + len(rough_sound(candidate.best.text))),
        "second prior": log1p(-prior),
        "second's own score": log1p(-fmean(each.score for each in opinions)),
        "second's lag of Vosk's best": _within(min(vosk_lags), 0, _FAR),
        "second agrees": fmean(_lag(each.own, command) < OUT_OF_SIGHT for each in opinions),
        "second disagrees": fmean(bool(each.command and not _speaks_for(each, command)) for each in own),
        "second likeness": fmean(_likeness(each.text, candidate) for each in own),
        "second reads nothing": fmean(not each.text for each in own),
        "second reads talk": fmean(_tells_of_talk(each, parser) for each in own),
        "second reads a name": fmean(each.text in first_names() and not each.command for each in own),
        "second reads more": _within(fmean(len(each.text.split()) for each in own) - len(texts[0].split()), -2, 3),
    }


def _add_lead(rows: list[Features], lag: str, lead: str, most: float) -> None:
    """Over the best of the other candidates."""
    for row in rows:
        row[lead] = _within(min((other[lag] for other in rows if other is not row), default=most) - row[lag], -8, 8)


def _speaks_for(hypothesis: Hypothesis, command: Command | None) -> bool:
    if hypothesis.command is None or command is None:
        return hypothesis.command is command
    return hypothesis.command.verb is command.verb and meaning(hypothesis.command) == meaning(command)


def _lag(hypotheses: list[Hypothesis], command: Command | None) -> float:
    return min(OUT_OF_SIGHT, next((each.behind for each in hypotheses if _speaks_for(each, command)), OUT_OF_SIGHT))


def _share(hypotheses: list[Hypothesis], command: Command) -> float:
    weights = [(exp(-0.6 * each.behind), _speaks_for(each, command)) for each in hypotheses]
    return sum(weight for weight, speaks in weights if speaks) / sum(weight for weight, _ in weights)


def _likeness(text: str, candidate: Candidate) -> float:
    return SequenceMatcher(None, rough_sound(text), rough_sound(candidate.best.text)).ratio()


def _tells_of_talk(hypothesis: Hypothesis, parser: Parser) -> bool:
    """It is "don't...", "um" or "I like Hulk"."""
    text = hypothesis.text
    return not hypothesis.command and (parser.hesitates(text) or parser.negates(text) or parser.is_near_miss(text))


def _is_nickname(text: str, name: str) -> bool:
    return "".join(spoken_words(name)) not in text.replace(" ", "")


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
