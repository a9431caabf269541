"""What a recognizer that reads freely makes of an utterance, and of the commands that it may be."""

from dataclasses import replace

from voicegame.language.mishearings import HESITATION, UNKNOWN
from voicegame.recognition.deciding.evidence import Evidence, Opinion
from voicegame.recognition.deciding.hypotheses import Hypotheses
from voicegame.recognition.expecting.vocabulary import Vocabulary
from voicegame.recognition.recognizers.interface import Transcript


def with_opinion(
    evidence: Evidence, transcript: Transcript, vocabulary: Vocabulary, hypotheses: Hypotheses
) -> Evidence:
    if (free := transcript.free) is None:
        return evidence
    moment, over_talk = evidence.moment, evidence.acoustics.over_talk
    own = hypotheses.of_free_text(free.text, vocabulary, moment, over_talk)
    found = hypotheses.of(transcript.readings, vocabulary, [], moment, over_talk)
    best = free.likelihood(free.text)
    opinion = Opinion(free.text, own, best.heard, found, {}, {}, free.states)
    candidates = replace(evidence, opinions=(*evidence.opinions, opinion)).candidates()
    texts = {each.text for candidate in candidates for each in candidate.hypotheses}
    likelihoods = {text: free.likelihood(_fluent(text)) for text in (texts | {evidence.best.text} if texts else texts)}
    behind = {text: best.heard - each.heard for text, each in likelihoods.items()}
    behind |= {each.text: 0.0 for each in own if not each.dropped}
    opinion = replace(opinion, behind=behind, priors={text: likelihoods[text].prior for text in texts})
    return replace(evidence, opinions=(*evidence.opinions, opinion))


def _fluent(text: str) -> str:
    """The recognizer seldom writes a hesitation down."""
    return " ".join(word for word in text.split() if word not in (HESITATION, UNKNOWN))
