"""Another game, and the one offer to make it a fairer one."""

from dataclasses import replace

from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.house import HouseRemark, RuleSet
from voicegame.dialogue.facts.setup import Remark
from voicegame.dialogue.house.switching import set_rule
from voicegame.dialogue.house.together import offer_if_close
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.beginning import begin_game
from voicegame.dialogue.states import FairPlayOffer, Resting


def play_again(reply: Reply) -> None:
    if _fair_play_is_news(reply):
        reply.settings = replace(reply.settings, lessons=reply.settings.lessons | {Subject.FAIR_PLAY.value})
        # A game that the command line has seated keeps its first player.
        reply.enter(FairPlayOffer(rotating=reply.conversation.start.lineup is None))
    else:
        last = reply.game
        reply.tell(Remark.ANOTHER_GAME)
        begin_game(reply, reply.match.lineup)
        offer_if_close(reply, last)


def play_fair(reply: Reply, offer: FairPlayOffer, yes: bool) -> None:
    if yes:
        for rule in ("equal_turns", "starter_rotates")[: 1 + offer.rotating]:
            set_rule(reply, rule, True)
        reply.tell(HouseRemark.FAIR_PLAY if offer.rotating else RuleSet("equal_turns", True))
    else:
        reply.tell(Remark.OKAY)
    begin_game(reply, reply.match.lineup)


def rest(reply: Reply) -> None:
    """The board is open, so a family that changes its mind has a button to press."""
    reply.enter(Resting())
    reply.tell(HouseRemark.RESTING)


def _fair_play_is_news(reply: Reply) -> bool:
    rules, game = reply.conversation.next_rules, reply.game
    if (
        game.rules.equal_turns
        or game.rules.together
        or rules.together
        or rules.equal_turns
        or rules.starter_rotates
        or Subject.FAIR_PLAY in reply.settings.lessons
    ):
        return False
    cost_a_turn = game.tokens_left(game.turn_order[-1]) > 0 and not (game.last_round_called or game.left)
    return cost_a_turn or (reply.match.lineup.people > 1 and reply.conversation.start.lineup is None)
