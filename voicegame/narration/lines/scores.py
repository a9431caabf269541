"""A score, and counting its spaces."""

from voicegame.dialogue.facts.scores import LastToken, RunningTotal, TeamTaken, TokenPlaced
from voicegame.language import english
from voicegame.narration.cues import Beat, Count, Sound, Step
from voicegame.narration.telling import Telling, tell

TONES = 10
LONGEST_COUNT = 30


@tell.register
def _token_placed(fact: TokenPlaced, telling: Telling) -> None:
    scored = fact.scored
    robot = telling.match.lineup.is_robot(scored.player)
    hero, points = telling.hero(scored.hero), english.number(scored.points)
    hops = [Step("hop", scored.player, scored.hero, space) for space in range(1, scored.points + 1)]
    telling.sound(f"hero-{scored.hero}", 0.2)
    if not scored.points:
        telling.add(Step("hop", scored.player, scored.hero, 0))
        telling.say("score.robot-zero" if robot else "score.zero", hero=hero)
    elif not fact.counted:
        telling.add(hops[-1])
        telling.say("score.robot" if robot else "score.quick", hero=hero, points=points)
    else:
        telling.say("score.hero", hero=hero)
        if scored.points < scored.reached:
            telling.add(Step("slide", scored.player, scored.hero, scored.reached))
            telling.sound("slide", 0.2)
            telling.say("score.slides", space=english.number(scored.reached), points=points)
        if fact.teaches_counting:
            telling.say("lesson.counting")
        telling.add(counting(hops, first_tone=1))


@tell.register
def _team_taken(fact: TeamTaken, telling: Telling) -> None:
    team = fact.team
    robot = telling.match.lineup.is_robot(team.player)
    telling.add(Step("team", team.player, number=team.points))
    telling.sound("team", 0.5)
    telling.say("score.robot-team" if robot else "score.team", points=english.number(team.points))


@tell.register
def _running_total(fact: RunningTotal, telling: Telling) -> None:
    total = telling.game.total(fact.player)
    if fact.counted and 0 < fact.gained < total:
        telling.say("score.you-had", total=english.number(total - fact.gained))
        telling.add(count_up(fact.player, total - fact.gained + 1, total))
    telling.add(Step("total", fact.player, number=total))
    if telling.match.lineup.is_robot(fact.player):
        telling.say("score.robot-total", spaces=english.amount(total, "space"))
    else:
        telling.say("score.total-cheer" if fact.gained >= 4 else "score.total", spaces=english.amount(total, "space"))


@tell.register
def _last_token(fact: LastToken, telling: Telling) -> None:
    telling.say("score.last-turn" if telling.game.players == 1 else "score.last-token", name=telling.name(fact.player))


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
