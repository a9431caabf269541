"""The child counts, and the token follows."""

from voicegame.dialogue.facts.evening import Counted, Tried
from voicegame.dialogue.states import ChildCounts
from voicegame.language import english
from voicegame.narration.cues import Sound, Step
from voicegame.narration.lines.scores import counting, slide_back
from voicegame.narration.telling import Telling, tell
from voicegame.rules.dice import WILD, Dice, Face


def dice_to_count(count: ChildCounts, dice: Dice) -> list[Face]:
    """None when the child adds, or when the game has not been told the dice."""
    faces = sorted(face for face in dice if face in (count.scored.hero, WILD))
    return faces if not count.start and len(faces) == count.goal else []


def ask_to_count(count: ChildCounts, telling: Telling) -> None:
    if count.reached > count.start:
        telling.say("count.next", number=english.number(count.reached))
    elif count.start:
        telling.say("count.on", total=english.number(count.start), more=english.number(count.scored.points))
    elif faces := dice_to_count(count, telling.match.table.last_dice):
        telling.say("count.dice", dice=", ".join(map(telling.hero, faces)))
    else:
        telling.say("count.hops")


@tell.register
def _counted(fact: Counted, telling: Telling) -> None:
    count, scored = fact.count, fact.count.scored
    steps = [_step(count, number) for number in range(count.start + 1, fact.reached + 1)]
    new = steps[count.reached - count.start :]
    if fact.slipped:
        telling.say("count.slip")
    match fact.how:
        case Tried.BEGINS if not count.start:
            telling.sound(f"hero-{scored.hero}", 0.2)
            telling.say_back("score.few", hero=telling.hero(scored.hero))
        case Tried.ON_THE_WAY | Tried.RIGHT:
            for tone, step in enumerate(new, count.reached - count.start + 1):
                telling.add(step, Sound(f"step-{tone}", 0.15))
            telling.say(
                "count.right" if fact.how is Tried.RIGHT else "count.so-far", number=english.number(fact.reached)
            )
        case Tried.STARTED_OFF | Tried.SHOWN if steps:
            telling.say("count.shown" if fact.how is Tried.SHOWN else "count.started-off")
            telling.add(counting(steps, first_tone=1))
    if fact.reached == count.goal and not count.start:
        slide_back(telling, scored)


def _step(count: ChildCounts, number: int) -> Step:
    scored = count.scored
    if count.start:
        return Step("total", scored.player, number=number)
    return Step("hop", scored.player, scored.hero, min(number, scored.points))
