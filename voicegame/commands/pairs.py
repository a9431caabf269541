"""Two clauses about heroes as one command: "keep Hulk and roll the Storm"."""

from dataclasses import replace

from voicegame.commands.command import Command, Pick, Verb
from voicegame.commands.picks import added
from voicegame.rules.dice import WILD


def paired(first: Command, last: Command, linked: bool) -> Command | None:
    """None where the two are at odds. `linked`: an "and" stands between them."""
    by_verb = {first.verb: first, last.verb: last}
    keep, score = by_verb.get(Verb.KEEP), by_verb.get(Verb.SCORE)
    dropped = by_verb.get(Verb.REROLL) or by_verb.get(Verb.AVOID)
    if first.verb is last.verb:
        both = linked and first.verb in (Verb.KEEP, Verb.REROLL)
        return replace(first, picks=added((*first.picks, *last.picks)), bare=False) if both else None
    if keep and keep.picks and dropped:
        return _keeping_only(keep, dropped.picks)
    if score and score.picks and Verb.AVOID in by_verb and dropped and score.picks != dropped.picks:
        return score
    if linked and first is keep and last is score and len(keep.picks) == 1:
        hero = (Pick(keep.picks[0].face),)
        return replace(score, picks=hero) if score.picks in ((), hero) else None
    return None


def _keeping_only(keep: Command, thrown: tuple[Pick, ...]) -> Command | None:
    """What is named to be kept is kept. All else is thrown, whether it was named or not."""
    kept = {pick.face: pick for pick in keep.picks}
    for pick in thrown:
        if pick.face in kept and kept[pick.face].count is None:
            return None
        if pick.face == WILD and WILD not in kept:
            if pick.count is not None:  # how many that leaves depends on the dice
                return None
            kept[WILD] = Pick(WILD, 0)
    return replace(keep, picks=tuple(kept.values()), bare=False)
