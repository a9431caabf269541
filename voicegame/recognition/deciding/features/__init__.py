"""The numbers from which confidence in a candidate is worked out. After changing one, fit again (docs/hearing.md)."""

from voicegame.commands.parser import Parser
from voicegame.recognition.deciding.evidence import Candidate, Evidence
from voicegame.recognition.deciding.features.frames import of_frame
from voicegame.recognition.deciding.features.measures import FAR, Features, within
from voicegame.recognition.deciding.features.opinions import of_opinions
from voicegame.recognition.deciding.features.readings import of_command, of_guess, of_passes, of_utterance
from voicegame.recognition.deciding.features.sound import of_sound
from voicegame.recognition.deciding.hypotheses import OUT_OF_SIGHT


def features(evidence: Evidence, candidates: list[Candidate], parser: Parser) -> list[Features]:
    shared = of_sound(evidence.acoustics) | of_utterance(evidence, parser)
    rows = [
        shared
        | of_command(each, evidence)
        | of_passes(each, evidence)
        | of_guess(each, parser)
        | of_frame(each, evidence)
        for each in candidates
    ]
    if evidence.opinions:
        rows = [row | of_opinions(each, evidence, parser) for row, each in zip(rows, candidates, strict=True)]
        _add_lead(rows, "second lag", "second lead", FAR)
        _add_lead(rows, "search lag", "search lead", OUT_OF_SIGHT)
    _add_lead(rows, "mean lag", "lead", OUT_OF_SIGHT)
    return rows


def _add_lead(rows: list[Features], lag: str, lead: str, most: float) -> None:
    """Over the best of the other candidates."""
    for row in rows:
        row[lead] = within(min((other[lag] for other in rows if other is not row), default=most) - row[lag], -8, 8)
