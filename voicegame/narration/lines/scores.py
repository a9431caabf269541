"""A score, and counting its spaces."""

from voicegame.dialogue.facts.scores import Comeback, LastToken, RunningTotal, TeamTaken, TokenPlaced
from voicegame.language import english
from voicegame.language.messages import has_message
from voicegame.narration.cues import Beat, Count, Sound, Step
from voicegame.narration.telling import Telling, tell
from voicegame.rules.dice import Face
from voicegame.rules.events import Scored
from voicegame.strategy.plain import PLENTY

TONES = 10
LITTLE = 2  # spaces


@tell.register
def _token_placed(fact: TokenPlaced, telling: Telling) -> None:
    scored = fact.scored
    robot = telling.match.lineup.is_robot(scored.player)
    hero, points = telling.hero(scored.hero), english.number(scored.points)
    hops = [Step("hop", scored.player, scored.hero, space) for space in range(1, scored.points + 1)]
    telling.sound(f"hero-{scored.hero}", 0.2)
    if not scored.points:
        telling.add(Step("hop", scored.player, scored.hero, 0))
        telling.say("robot.zero" if robot else "score.zero", hero=hero)
    elif not fact.counted:
        telling.add(hops[-1])
        slide_back(telling, scored)
        telling.say("robot.scores" if robot else "score.quick", hero=hero, points=points)
    else:
        if scored.reached >= PLENTY:
            _heros_own_line(telling, scored.hero)
        else:
            telling.say_back("score.few", hero=hero)
        slide_back(telling, scored)
        if fact.teaches_counting:
            telling.say("lesson.counting")
        telling.add(counting(hops, first_tone=1))


def slide_back(telling: Telling, scored: Scored) -> None:
    if scored.points < scored.reached:
        telling.add(Step("slide", scored.player, scored.hero, scored.reached))
        telling.sound("slide", 0.2)
        telling.say("score.slides", space=english.number(scored.reached), points=english.number(scored.points))


def _heros_own_line(telling: Telling, face: Face) -> None:
    """A family's cat may be called Storm, so a hero is known by the picture. Nobody repeats the last token's line."""
    own = f"hero.{telling.theme.heroes[face].picture}"
    known = has_message(own)
    turn = sum(token.hero == face for token in telling.game.tokens) - 1 if known else None
    telling.say_back(own if known else "score.hero", turn, hero=telling.hero(face))


@tell.register
def _team_taken(fact: TeamTaken, telling: Telling) -> None:
    team = fact.team
    robot = telling.match.lineup.is_robot(team.player)
    telling.add(Step("team", team.player, number=team.points))
    telling.sound("team", 0.5)
    telling.say("robot.team" if robot else "score.team", points=english.number(team.points))


@tell.register
def _running_total(fact: RunningTotal, telling: Telling) -> None:
    total, earlier = fact.total, fact.total - fact.gained
    if fact.counted and earlier and fact.gained:
        telling.say("score.you-had", total=english.number(earlier))
        telling.add(count_up(fact.player, earlier + 1, total))
    telling.add(Step("total", fact.player, number=total))
    if telling.game.rules.together:  # the villain is the news
        return
    size = "big" if fact.gained >= PLENTY else "small" if fact.gained <= LITTLE else "fair"
    robot = telling.match.lineup.is_robot(fact.player)
    if fact.counted and fact.gained:  # the count has just ended on the total
        if size != "fair":
            telling.say(f"score.cheer-{size}")
        return
    telling.say(f"robot.total-{size}" if robot else "score.total", spaces=english.amount(total, "space"))


@tell.register
def _comeback(fact: Comeback, telling: Telling) -> None:
    telling.say("score.comeback", name=telling.name(fact.player))


@tell.register
def _last_token(fact: LastToken, telling: Telling) -> None:
    telling.say("score.last-turn" if telling.game.players == 1 else "score.last-token", name=telling.name(fact.player))


def count_up(player: int, first: int, last: int) -> Count:
    steps = [Step("total", player, number=number) for number in range(first, last + 1)]
    return counting(steps, first_tone=TONES - len(steps) + 1)


def counting(steps: list[Step], first_tone: int) -> Count:
    return Count(tuple(_beat(step, tone) for tone, step in enumerate(steps, first_tone)))


def _beat(step: Step, tone: int) -> Beat:
    return Beat(english.number(step.number or 0), Sound(f"step-{tone}", 0), step)
