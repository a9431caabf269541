"""Features of a command, and of the main recognizer's readings."""

from math import log, log1p
from statistics import fmean

from voicegame.commands.command import ANSWERS, QUESTIONS, REFERENCES, Clarity, Verb
from voicegame.commands.expectations import is_awaited, is_incomplete, is_out_of_turn
from voicegame.commands.familiarity import strange_pairs, strange_words
from voicegame.commands.moment import Expect
from voicegame.commands.notation import plain_verb
from voicegame.commands.parser import Parser
from voicegame.language.listening_for import BLURRED_SCORE, FIRST_PERSON, OTHER_PERSONS
from voicegame.language.mishearings import rough_sound
from voicegame.language.words import spoken_words
from voicegame.recognition.deciding.evidence import Candidate, Evidence
from voicegame.recognition.deciding.features.measures import Features, lag_of, likeness, share, tells_of_talk
from voicegame.recognition.deciding.hypotheses import OUT_OF_SIGHT


def of_utterance(evidence: Evidence, parser: Parser) -> Features:
    best, expect = evidence.best, evidence.moment.expect
    talk = [lag_of(each, None) for each in evidence.passes]
    return {
        "awaits a roll": expect is Expect.ROLL,
        "awaits an answer": expect in (Expect.YES_NO, Expect.NUMBER),
        "awaits a number": expect is Expect.NUMBER,
        "two passes": len(evidence.passes) > 1,
        "least talk lag": min(talk),
        "mean talk lag": fmean(talk),
        "read as nothing": fmean(not each[0].text for each in evidence.passes),
        "read as talk": tells_of_talk(best, parser),
    }


def of_command(candidate: Candidate, evidence: Evidence) -> Features:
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
        "blurred score": command.verb in (Verb.KEEP, Verb.KEEP_TEAM) and BLURRED_SCORE in best.text.split(),
        "call": command.verb is Verb.ROLLED,
        "one word": words == 1,
        "letters": log1p(letters),
        "too slow": max(0, pace),
        "too fast": max(0, -pace),
        "stand-ins": min(best.stand_ins, 2),
        "dropped": min(best.dropped, 3),
    }


def of_passes(candidate: Candidate, evidence: Evidence) -> Features:
    lags = [lag_of(each, candidate.command) for each in evidence.passes]
    return {
        "least lag": min(lags),
        "mean lag": fmean(lags),
        "unread": min(lags) >= OUT_OF_SIGHT,
        "share": fmean(share(each, candidate.command) for each in evidence.passes),
        "likeness": fmean(likeness(each[0].text, candidate) for each in evidence.passes),
    }


def of_guess(candidate: Candidate, parser: Parser) -> Features:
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


def _is_nickname(text: str, name: str) -> bool:
    return "".join(spoken_words(name)) not in text.replace(" ", "")
