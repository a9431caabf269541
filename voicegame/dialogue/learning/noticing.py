"""Which words become examples, and which examples go. It looks on after each answer, and changes no answer."""

from dataclasses import replace

from voicegame.commands.addressing import is_helping
from voicegame.commands.attention import is_for_a_person
from voicegame.commands.command import ANSWERS, MOVES, Command, Hindsight, Pick, Verb
from voicegame.commands.examples import Example, words_taught
from voicegame.commands.expectations import is_awaited, is_vague
from voicegame.commands.moment import Expect, Moment
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.learning.changes import learn, note, unlearn
from voicegame.dialogue.learning.tries import Tries, Try
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import DidYouSay, MoveOffer
from voicegame.rules.dice import WILD
from voicegame.rules.events import Undone

_EVERYDAY = MOVES | ANSWERS | {Verb.NUMBER}  # any other command is learned only from "Did you say...?"
_ON_THE_WAY = (Verb.REPEAT, Verb.HUSH, Verb.HOLD, Verb.FREE)  # these leave a try open
_A_MISS = 2  # weighs as much as so many commands that were heard


def notice(reply: Reply, before: Conversation, told: Told) -> None:
    if any(isinstance(event, Undone) for event in reply.events):
        _unlearn_undone(reply)
    this = _try_in(reply, before, told)
    if reply.heard is None:
        _leave_open(reply, before, this)
    elif reply.heard.verb not in _ON_THE_WAY:
        _settle(reply, before, this, reply.heard, told)
    if this and (reply.heard or this.meant):
        struggle = reply.settings.roster.player(this.player).learned.struggle + (-1 if reply.heard else _A_MISS)
        note(reply, this.player, struggle=max(0, struggle))


def notice_silence(reply: Reply) -> None:
    """Nobody owns up to the words that were asked about. A miss outlasts one prompt, which may come right after it."""
    tries = reply.conversation.tries
    if tries.asked and isinstance(reply.state.top, DidYouSay):
        unlearn(reply, [tries.asked.recall.like])
    _hold(reply, Tries(missed=None if reply.trouble.silences else tries.missed, moves=tries.moves))


def _try_in(reply: Reply, before: Conversation, told: Told) -> Try | None:
    said, manner, speaker = told.command, told.manner, before.speaker
    if not (manner.recall and speaker) or before.robots_turn or before.paused or is_helping(manner):
        return None
    if not reply.heard and (manner.cut_in or manner.voice.distant or is_for_a_person(said, manner, before.moment)):
        return None
    plain = said and said.hindsight is Hindsight.NONE and not (said.names or is_vague(said) or said.verb is Verb.ROLLED)
    meant = not reply.ignored or reply.trouble.misses > before.trouble.misses or manner.recall.again
    words = words_taught(said, before.theme) if said and plain else ""
    return Try(speaker.name, manner.recall, before.expect, words, meant)


def _leave_open(reply: Reply, before: Conversation, this: Try | None) -> None:
    tries = reply.conversation.tries
    if reply.ignored or reply.trouble.misses > before.trouble.misses:
        _hold(reply, replace(tries, missed=this or tries.missed))
    else:
        _hold(reply, replace(tries, asked=this))


def _settle(reply: Reply, before: Conversation, this: Try | None, heard: Command, told: Told) -> None:
    """A command has been obeyed or refused, which shows what the words before it were."""
    tries, question, speaker = reply.conversation.tries, before.state.awaited, before.speaker
    asked = tries.asked if isinstance(question, DidYouSay | MoveOffer) else None
    command = _with_held_dice(before, heard)
    words = this.words if this else words_taught(command, before.theme)
    answered = heard.verb in ANSWERS | {Verb.NUMBER} and before.expect in (Expect.YES_NO, Expect.NUMBER)
    stood = speaker is not None and (answered or (heard.verb in MOVES and reply.conversation.match != before.match))
    examples: list[tuple[Try, Example]] = []
    if asked and isinstance(question, DidYouSay | MoveOffer):
        if heard.verb is Verb.YES or command.means(question.command):
            examples.append((asked, Example(asked.words, asked.recall.imprint)))
        elif isinstance(question, DidYouSay):
            unlearn(reply, [asked.recall.like])
    if this and stood and told.command and told.command.verb in _EVERYDAY:
        examples.append((this, Example(this.words, this.recall.imprint)))
    if (missed := tries.missed) and stood:
        if repeated := next((example for each, example in examples if each.recall.again), None):
            examples.append((missed, replace(repeated, imprint=missed.recall.imprint)))
        elif missed.meant and is_awaited(command, Moment(missed.expect)):
            sure = missed.words == words  # or else they may have wanted something else
            examples.append((missed, Example(words, missed.recall.imprint, sure)))
    examples = [(each, new) for each, new in examples if new.words and speaker and each.player == speaker.name]
    for each, example in examples:
        learn(reply, each.player, example)
    moves = () if reply.begins or reply.reopened else tries.moves
    if examples and _moves_made(reply.conversation) > _moves_made(before):
        behind = [example for _, example in examples] + [each.recall.like for each, _ in examples if each.recall.like]
        moves = (*moves, (_moves_made(reply.conversation), tuple(behind)))
    _hold(reply, Tries(moves=moves))


def _unlearn_undone(reply: Reply) -> None:
    standing = _moves_made(reply.conversation) - bool(reply.review and reply.review.meant)  # less the one in its place
    moves = reply.conversation.tries.moves
    unlearn(reply, [example for number, examples in moves if number > standing for example in examples])
    _hold(reply, Tries(moves=tuple(move for move in moves if move[0] <= standing)))


def _with_held_dice(before: Conversation, heard: Command) -> Command:
    """On the board, "keep Hulk" is a tap on each Hulk, and then on Roll."""
    if before.match and heard.verb in (Verb.ROLL, Verb.ROLL_FREE) and (table := before.match.table).game.rolls:
        heroes = {table.game.dice[place] for place in table.set_aside} - {WILD}
        return Command(Verb.KEEP, (Pick(heroes.pop()),)) if len(heroes) == 1 else heard
    return heard


def _moves_made(now: Conversation) -> int:
    return len(now.match.moves) if now.match else 0


def _hold(reply: Reply, tries: Tries) -> None:
    if tries != reply.conversation.tries:
        reply.conversation = replace(reply.conversation, tries=tries)
