"""Which counts are worth telling, and which rules they bring up."""

from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.rolls import Counts, DiceRemark, Recap, Showing, WildStandsFor
from voicegame.dialogue.reply import Reply
from voicegame.rules.dice import WILD
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.scoring import TEAM, Target, count, paying_targets, worth
from voicegame.table.advice import offered_choices


def recap_dice(reply: Reply) -> None:
    """Where a turn stands, for players who have lost the thread."""
    if reply.game.rolls:
        reply.tell(Recap())
    if reply.game.rolls and not reply.conversation.robots_turn:
        tell_worth(reply, reply.game, [choice.aim for choice in offered_choices(reply.table)], all_told=True)


def tell_worth(reply: Reply, game: Game, aims: list[Target | None], all_told: bool) -> None:
    """What the dice come to for the targets on offer. `all_told`: all five dice have just been named."""
    if game.rolls == ROLLS and not paying_targets(game):
        reply.tell(DiceRemark.NOTHING_FITS)
        return
    targets = list(dict.fromkeys(aim for aim in aims if aim is not None and aim != TEAM))
    if all_told and WILD not in game.dice and not reply.brief:
        targets = [hero for hero in targets if worth(game, hero) < count(game.dice, hero)]
    if TEAM in paying_targets(game) and len(targets) < 2:
        targets.insert(0 if aims[0] == TEAM else len(targets), TEAM)
    # A child who is told "that's one Hulk" looks for him, so say when only the wild stands for a hero.
    unseen = tuple(hero for hero in targets if hero != TEAM and hero not in game.dice and not reply.brief)
    if seen := tuple(target for target in targets if target not in unseen):
        _tell_counts(reply, game, seen)
    if unseen:
        reply.tell(WildStandsFor(game, unseen))
    if reply.brief and not targets:
        reply.tell(Showing(game.dice))
    explains_team = TEAM in (*aims, *targets) and reply.first_time(Subject.TEAM)
    if explains_team and not reply.teach(Subject.TEAM) and TEAM not in targets:
        reply.tell(DiceRemark.NEAR_TEAM)


def _tell_counts(reply: Reply, game: Game, targets: tuple[Target, ...]) -> None:
    best = targets[0]
    slides = best != TEAM and 0 < worth(game, best) < count(game.dice, best)
    explains_slide = slides and reply.first_time(Subject.SLIDE)
    first_wild = WILD in game.dice and reply.first_time(Subject.WILD)
    explains_wild = first_wild and not reply.teach(Subject.WILD)
    reply.tell(Counts(game, targets, explains_wild, explains_slide, fresh=bool(reply.events) and not first_wild))
