"""The sound of a throw, and what dice are worth."""

from voicegame.dialogue.reply import Reply
from voicegame.language import english
from voicegame.narration.cues import Step
from voicegame.rules.dice import DICE, WILD
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.scoring import TEAM, Target, count, paying_targets, worth


def tell_throw(reply: Reply, player: int, unmoved: frozenset[int], say_back: str = "", **values: str) -> None:
    """The rattle and the landing. What was understood is said back over the rattle."""
    speaks = bool(say_back and reply.text(say_back, **values))
    thrown = tuple(at for at in range(DICE) if at not in unmoved)
    reply.add(Step("rattle", player, thrown=thrown))
    reply.sound("rattle", 0 if speaks else None)
    if speaks:
        reply.say(say_back, **values)
    reply.add(Step("land", player, thrown=thrown))
    reply.sound("land", 0.1)


def tell_worth(reply: Reply, game: Game, aims: list[Target | None], all_told: bool) -> None:
    """What the dice come to for the targets on offer. `all_told`: all five dice have just been named."""
    if game.rolls == ROLLS and not paying_targets(game):
        reply.say("worth.nothing")
        return
    targets = list(dict.fromkeys(aim for aim in aims if aim is not None and aim != TEAM))
    if all_told and WILD not in game.dice and not reply.brief:
        targets = [hero for hero in targets if worth(game, hero) < count(game.dice, hero)]
    if TEAM in paying_targets(game) and len(targets) < 2:
        targets.insert(0 if aims[0] == TEAM else len(targets), TEAM)
    # A child who is told "that's one Hulk" looks for him, so say when only the wild stands for a hero.
    unseen = [hero for hero in targets if hero != TEAM and hero not in game.dice and not reply.brief]
    if seen := [target for target in targets if target not in unseen]:
        _tell_counts(reply, game, seen)
    if unseen:
        reply.say("worth.wild-as", counts=english.listed((counted(reply, game, hero) for hero in unseen), "or"))
    if reply.brief and not targets:
        reply.say("worth.dice", dice=english.dice(reply.theme.heroes, game.dice))
    if TEAM in (*aims, *targets) and reply.first_time("team") and not reply.teach("team") and TEAM not in targets:
        reply.say("worth.near-team")


def counted(reply: Reply, game: Game, target: Target) -> str:
    """For example "four Storms, worth three"."""
    if target == TEAM:
        return "a team"
    reached, points = count(game.dice, target), worth(game, target)
    heroes = english.heroes(reply.theme.heroes[target], reached)
    return heroes if points == reached else f"{heroes}, worth {english.number(points) if points else 'nothing'}"


def _tell_counts(reply: Reply, game: Game, targets: list[Target]) -> None:
    best, counts = targets[0], [counted(reply, game, target) for target in targets]
    reached, points = (0, 0) if best == TEAM else (count(game.dice, best), worth(game, best))
    owner = game.owner(best, reached) if points else None
    explains_slide = owner is not None and reply.first_time("slide")
    if explains_slide:
        counts[0] = english.heroes(reply.theme.heroes[best], reached)
    if WILD in game.dice and reply.first_time("wild"):
        key = "worth.counts" if reply.teach("wild") else "worth.counts-wild"
    else:
        key = "worth.hooray" if (points == DICE or best == TEAM) and reply.events else "worth.counts"
    reply.say(key, counts=english.listed(counts, "or"))
    if explains_slide and owner is not None:
        numbers = {"space": english.number(reached), "points": english.number(points)}
        reply.say("worth.slides", owner=reply.name(owner), hero=reply.hero(best), **numbers)
