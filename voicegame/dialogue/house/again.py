"""Another game, and the one offer to make it a fairer one."""

from dataclasses import replace

from voicegame.commands.command import Verb
from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.house import HouseRule
from voicegame.dialogue.facts.setup import Remark, SettingChanged
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.beginning import begin_game
from voicegame.dialogue.states import FairPlayOffer, Resting


def play_again(reply: Reply) -> None:
    if _fair_play_is_news(reply):
        reply.settings = replace(reply.settings, lessons=reply.settings.lessons | {Subject.FAIR_PLAY.value})
        # A game that the command line has seated keeps its first player.
        reply.enter(FairPlayOffer(rotating=reply.conversation.start.lineup is None))
    else:
        reply.tell(Remark.ANOTHER_GAME)
        begin_game(reply, reply.match.lineup)


def play_fair(reply: Reply, offer: FairPlayOffer, yes: bool) -> None:
    if yes:
        reply.settings = replace(reply.settings, equal_turns=True, starter_rotates=offer.rotating)
        reply.tell(HouseRule.FAIR_PLAY if offer.rotating else SettingChanged(Verb.EQUAL_TURNS_ON))
    else:
        reply.tell(Remark.OKAY)
    begin_game(reply, reply.match.lineup)


def rest(reply: Reply) -> None:
    """The board is open, so a family that changes its mind has a button to press."""
    reply.enter(Resting())
    reply.tell(HouseRule.RESTING)


def _fair_play_is_news(reply: Reply) -> bool:
    settings, game = reply.settings, reply.game
    if game.equal_turns or settings.equal_turns or settings.starter_rotates or Subject.FAIR_PLAY in settings.lessons:
        return False
    cost_a_turn = game.tokens_left(game.turn_order[-1]) > 0 and not (game.last_round or game.left)
    return cost_a_turn or (reply.match.lineup.people > 1 and reply.conversation.start.lineup is None)
