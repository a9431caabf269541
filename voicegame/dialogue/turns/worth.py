"""What the dice come to, told in short: with less talking, and whenever they have not just landed."""

from collections.abc import Sequence

from voicegame.dialogue.advising import choices_on_offer
from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.rolls import Counts, DiceRemark, Missing, Recap, Tally, WildsStandIn
from voicegame.dialogue.reply import Reply
from voicegame.rules.dice import WILD
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.scoring import TEAM, Target, paying_targets


def recap_dice(reply: Reply) -> None:
    """Where a turn stands, for players who have lost the thread."""
    if reply.game.rolls:
        reply.tell(Recap())
    if reply.game.rolls and not reply.conversation.robots_turn:
        tell_worth(reply, reply.game, [choice.aim for choice in choices_on_offer(reply.conversation)], all_told=True)


def tell_worth(reply: Reply, game: Game, aims: Sequence[Target | None], all_told: bool, besides: bool = False) -> None:
    """For the targets on offer, best first. `all_told`: all five dice have just been named."""
    if game.rolls == ROLLS and not paying_targets(game):
        reply.tell(DiceRemark.NOTHING_FITS)
        return
    tallies = [Tally.of(game, aim) for aim in dict.fromkeys(aims) if aim is not None and aim != TEAM]
    if all_told and WILD not in game.dice:
        tallies = [tally for tally in tallies if tally.slides]
    # A child who is told "that's one Hulk" looks for him, so say when only the wild stands for a hero.
    unseen = tuple(tally for tally in tallies if tally.hero not in game.dice and not reply.brief)
    seen = tuple(tally for tally in tallies if tally not in unseen)
    team = TEAM in aims and TEAM in paying_targets(game)
    if seen or team:
        reply.tell(Counts(seen, team, besides))
    if unseen:
        reply.tell(WildsStandIn(game.dice.count(WILD), unseen))
    if TEAM in aims and reply.first_time(Subject.TEAM) and not reply.teach(Subject.TEAM) and not team:
        reply.tell(DiceRemark.NEAR_TEAM)


def missing(game: Game) -> Missing:
    needed = tuple(hero for hero in game.open_heroes(game.player) if hero not in game.dice)
    return Missing(needed, game.dice.count(WILD))
