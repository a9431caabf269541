"""Features of the free readings, and of how their recognizer likes a command."""

from math import log1p
from statistics import fmean

from voicegame.commands.command import Clarity, Command
from voicegame.commands.familiarity import strange_words
from voicegame.commands.parser import Parser
from voicegame.language.first_names import first_names
from voicegame.language.mishearings import rough_sound
from voicegame.language.words import words_of
from voicegame.recognition.deciding.evidence import Candidate, Evidence
from voicegame.recognition.deciding.features.measures import (
    FAR,
    Features,
    lag_of,
    likeness,
    share,
    speaks_for,
    tells_of_talk,
    within,
)
from voicegame.recognition.deciding.hypotheses import OUT_OF_SIGHT, Hypothesis


def of_opinions(candidate: Candidate, evidence: Evidence, parser: Parser) -> Features:
    opinions, command = evidence.opinions, candidate.command
    texts = [each.text for each in candidate.hypotheses]
    asked = [
        (each, min((text for text in texts if text in each.priors), key=each.behind.__getitem__, default=""))
        for each in opinions
    ]
    lags = [within(each.behind[text], 0, FAR) for each, text in asked if text] or [FAR]
    prior = min((each.priors[text] for each, text in asked if text), default=0)
    freely = [each.own for each in opinions]
    searched = [lag_of(each.found, command) for each in opinions]
    own = [each.own[0] for each in opinions]
    vosk_lags = [each.behind.get(evidence.best.text, FAR) for each in opinions]
    agreed = {words_of(each.text) for each in own if each.text} & {words_of(each[0].text) for each in evidence.passes}
    both_read_it = not agreed.isdisjoint(map(words_of, texts))
    guessed = command.clarity is Clarity.GUESSED
    return {
        "both read it": both_read_it,
        "both read the guess": both_read_it and guessed,
        "both read other words": bool(agreed) and not both_read_it,
        "second agrees on the guess": guessed * fmean(lag_of(each.own, command) < OUT_OF_SIGHT for each in opinions),
        "second's strange words": min(3, *(strange_words(parser.shape(each.text)) for each in own)),
        "second reads a sentence": within(min(len(each.text.split()) for each in own) - len(texts[0].split()), 2, 6),
        "second lag": fmean(lags),
        "least second lag": log1p(min(lags)),
        "second lag a letter": fmean(lags) / (3 + len(rough_sound(candidate.best.text))),
        "second prior": log1p(-prior),
        "second's own score": log1p(-fmean(each.score for each in opinions)),
        "second's lag of Vosk's best": within(min(vosk_lags), 0, FAR),
        "neither read it": not any(lag_of(each, command) < OUT_OF_SIGHT for each in (*evidence.passes, *freely)),
        "search lag": fmean(searched),
        "least search lag": min(searched),
        "search share": fmean(share(each.found, command) for each in opinions),
        "search's talk lag": fmean(lag_of(each.found, None) for each in opinions),
        "search's stand-ins": min(2, *(_stand_ins(each.found, command) for each in opinions)),
        "second agrees": fmean(lag_of(each.own, command) < OUT_OF_SIGHT for each in opinions),
        "second disagrees": fmean(bool(each.command and not speaks_for(each, command)) for each in own),
        "second likeness": fmean(likeness(each.text, candidate) for each in own),
        "second reads nothing": fmean(not each.text for each in own),
        "second reads talk": fmean(tells_of_talk(each, parser) for each in own),
        "second reads a name": fmean(each.text in first_names() and not each.command for each in own),
        "second reads more": within(fmean(len(each.text.split()) for each in own) - len(texts[0].split()), -2, 3),
    }


def _stand_ins(found: list[Hypothesis], command: Command) -> int:
    return next((each.stand_ins for each in found if speaks_for(each, command)), 0)
