"""Words that mean something else when the family throws its own dice."""

from voicegame.commands.command import Clarity, Command, Verb, switch
from voicegame.commands.topics import Feeling
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.facts.real_dice import ScoredAlready
from voicegame.dialogue.states import MoveOffer
from voicegame.dialogue.understanding.meaning import Meaning, perhaps
from voicegame.rules.scoring import count
from voicegame.table.match import Match

_PROUD = Command(Verb.FEEL, topic=Feeling.PROUD)
_GAME_THROWS = switch("real_dice", False)


def with_own_dice(now: Conversation, command: Command) -> Meaning | None:
    if not (now.match and now.match.real_dice and now.playing):
        return None
    if command.verb is Verb.YOU_CHOOSE and now.awaits_call:  # "you roll"
        return perhaps(_GAME_THROWS)
    if command == _GAME_THROWS and now.match.begun and now.state.awaited != MoveOffer(_GAME_THROWS):
        return perhaps(_GAME_THROWS)  # a die that has only rolled under the sofa is soon found
    if _boasts(now.match, command):
        return Meaning(
            _PROUD, remark=ScoredAlready(Command(Verb.SCORE if command.picks else command.verb, command.picks))
        )
    return None


def _boasts(match: Match, command: Command) -> bool:
    """Whether it tells again how the turn came out that has just been scored, which would score for the next child."""
    table, game = match.table, match.table.game
    if not (match.moves and table.cup) or game.rolls or table.cup.called:
        return False
    before = match.moves[-1].game
    loose = command.clarity is not Clarity.CLEAR
    if command.verb is Verb.SCORE_TEAM and loose:
        return len(game.teams_of(before.player)) > len(before.teams_of(before.player))
    told = (command.verb is Verb.ROLLED and command.bare) or (command.verb is Verb.SCORE and loose)
    if not (told and command.picks):
        return False
    pick = command.picks[0]
    scored = [
        token for token in game.tokens_of(before.player) if token not in before.tokens and token.hero == pick.face
    ]
    counts = (
        count(table.cup.last_call, pick.face),
        count(table.last_dice, pick.face),
        *(each.space for each in scored),
    )
    return bool(scored) and pick.count in counts
