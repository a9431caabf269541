"""Telling a score, and counting its spaces."""

from voicegame.dialogue.reply import Reply
from voicegame.language import english
from voicegame.narration.cues import Beat, Count, Sound, Step
from voicegame.rules.events import Scored, TeamScored

TONES = 10
LONGEST_COUNT = 30


def tell_scored(reply: Reply, scored: Scored, hurry: bool) -> None:
    robot = reply.match.lineup.is_robot(scored.player)
    hero, points = reply.hero(scored.hero), english.number(scored.points)
    hops = [Step("hop", scored.player, scored.hero, space) for space in range(1, scored.points + 1)]
    reply.sound(f"hero-{scored.hero}", 0.2)
    if not scored.points:
        reply.add(Step("hop", scored.player, scored.hero, 0))
        reply.say("score.robot-zero" if robot else "score.zero", hero=hero)
    elif hurry or robot or reply.brief:
        reply.add(hops[-1])
        reply.say("score.robot" if robot else "score.quick", hero=hero, points=points)
    else:
        reply.say("score.hero", hero=hero)
        if scored.points < scored.reached:
            reply.add(Step("slide", scored.player, scored.hero, scored.reached))
            reply.sound("slide", 0.2)
            reply.say("score.slides", space=english.number(scored.reached), points=points)
        reply.teach("counting")
        reply.add(counting(hops, first_tone=1))
    _tell_total(reply, scored.player, scored.points, counts_on=not (hurry or robot or reply.brief))
    if not robot:
        reply.teach("each-hero-once")
    if reply.game.tokens_left(scored.player) == 1 and not (reply.game.over or reply.game.tied):
        reply.say("score.last-turn" if reply.game.players == 1 else "score.last-token", name=reply.name(scored.player))


def tell_team(reply: Reply, team: TeamScored, hurry: bool) -> None:
    robot = reply.match.lineup.is_robot(team.player)
    reply.add(Step("team", team.player, number=team.points))
    reply.sound("team", 0.5)
    reply.say("score.robot-team" if robot else "score.team", points=english.number(team.points))
    _tell_total(reply, team.player, team.points, counts_on=not (hurry or robot or reply.brief))


def count_up(player: int, first: int, last: int) -> Count:
    numbers = range(max(first, last - LONGEST_COUNT + 1), last + 1)
    return counting([Step("total", player, number=number) for number in numbers], first_tone=TONES - len(numbers) + 1)


def counting(steps: list[Step], first_tone: int) -> Count:
    """A long count shares the tones out, so that they still rise all the way."""
    tones = [first_tone + at if first_tone > 0 else 1 + at * TONES // len(steps) for at in range(len(steps))]
    return Count(
        tuple(
            Beat(english.number(step.number or 0), Sound(f"step-{tone}", 0), step)
            for step, tone in zip(steps, tones, strict=True)
        )
    )


def _tell_total(reply: Reply, player: int, points: int, counts_on: bool) -> None:
    total = reply.game.total(player)
    if reply.game.over:
        return  # the totals are about to be told
    if counts_on and 0 < points < total:
        reply.say("score.you-had", total=english.number(total - points))
        reply.add(count_up(player, total - points + 1, total))
    reply.add(Step("total", player, number=total))
    if reply.match.lineup.is_robot(player):
        reply.say("score.robot-total", spaces=english.amount(total, "space"))
    else:
        reply.say("score.total-cheer" if points >= 4 else "score.total", spaces=english.amount(total, "space"))
