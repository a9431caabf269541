"""How readily a command is believed at each moment of the game."""

from voicegame.hearing.grammars import AWAITED
from voicegame.phrases.command import Command, Expect, Moment, Verb

P = dict(
    alike=0.5,
    ask=1.0,
    rival=0.5,
    sure=3.0,
    neg=3.0,
    unf=3.0,
    wary=3.0,
    mix=0.5,
    extra=0.0,
    stray=2.0,
    um=4.0,
    hiss=0.5,
    filler=2.0,
    carry=6.0,
    adult=1.5,
    short=0.0,
    awaited=2.0,
    answer=7.0,
    bare=5.0,
    move=5.0,
    other=3.0,
    odd=0.0,
    roll=4.0,
    vague=2.0,
    named=1.0,
    team=2.0,
    teamp=0.0,
)


def is_heard(command: Command, moment: Moment) -> bool:
    if command.verb is Verb.NO or (moment.paused and command.verb is Verb.YES):
        return moment.expect is Expect.YES_NO
    if moment.paused:
        return command.verb in (Verb.RESUME, Verb.QUIT)
    return command.verb is not Verb.NUMBER or moment.expect is Expect.NUMBER


def is_vague(command: Command) -> bool:
    return command.verb in (Verb.KEEP, Verb.SCORE) and not command.picks


def likelihood(command: Command, moment: Moment) -> float:
    named = bool(command.picks) and moment.expect is Expect.CHOICE and command.verb is not Verb.SPACES
    return (
        P["awaited"] * (command.verb in AWAITED[moment.expect])
        + P["named"] * named
        - P["vague"] * is_vague(command)
        - P["teamp"] * (command.verb is Verb.KEEP_TEAM)
    )


def benefit_of_doubt(command: Command, text: str, moment: Moment) -> float:
    words = len(text.split())
    vague = is_vague(command)
    if command.verb in AWAITED[moment.expect] and not vague:
        if moment.expect in (Expect.YES_NO, Expect.NUMBER):
            return P["answer"]
        if command.verb is Verb.KEEP_TEAM:
            return P["team"]
        return P["bare"] if command.bare else P["move"] if command.picks else P["roll"]
    if command.verb is Verb.REROLL and moment.expect is Expect.CHOICE:
        return P["other"]
    if command.verb in (Verb.YES, Verb.NO) or vague or command.picks:
        return P["odd"]
    return P["other"] if words > 1 else P["other"] - 1
