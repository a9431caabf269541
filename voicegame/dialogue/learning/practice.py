""" "Say it after me!": each phrase once to learn from, and once more to see what that has brought."""

from dataclasses import replace

from voicegame.commands import costs
from voicegame.commands.addressing import is_helping
from voicegame.commands.attention import Verdict, attend
from voicegame.commands.command import ANSWERS, MOVES, REFERENCES, Command, Pick, Verb
from voicegame.commands.examples import Example, words_taught
from voicegame.commands.moment import Expect
from voicegame.dialogue.facts.learning import PracticeRemark, Praise
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.learning.changes import learn, note
from voicegame.dialogue.players.seats import player_meant
from voicegame.dialogue.prompts import conclude, prompt
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import Paused, SayAfterMe
from voicegame.dialogue.turns.worth import recap_dice
from voicegame.family.learned import PracticeScore
from voicegame.rules.dice import HEROES

# Each hero comes with one verb, since the listener pieces the others together.
PHRASES = (
    (Command(Verb.ROLL), Expect.ROLL),
    *((Command(Verb.SCORE if hero % 2 else Verb.KEEP, (Pick(hero),)), Expect.CHOICE) for hero in HEROES),
    (Command(Verb.YES), Expect.YES_NO),
    (Command(Verb.NO), Expect.YES_NO),
)
_ROUNDS = 2
_WAYS_OUT = (Verb.PAUSE, Verb.QUIT, Verb.NEW_GAME, Verb.FORGET_VOICE)
_MOST_WORDS = 5


def practise_as_asked(reply: Reply, command: Command) -> None:
    if not reply.conversation.can_learn:
        reply.tell(PracticeRemark.CANNOT)
    elif player := player_meant(reply, command):
        begin_practice(reply, player.name)


def begin_practice(reply: Reply, name: str) -> None:
    note(reply, name, struggle=0)
    reply.close(Paused)
    reply.tell(PracticeRemark.BEGINS)
    reply.interrupt(SayAfterMe(name, *PHRASES[0]))


def end_practice(reply: Reply, finished: bool = False) -> None:
    reply.close(SayAfterMe)
    reply.tell(PracticeRemark.FINISHED if finished else PracticeRemark.STOPPED)
    if reply.conversation.playing:
        recap_dice(reply)


def break_practice_silence(reply: Reply) -> None:
    if reply.trouble.silences > 1:
        end_practice(reply)
    prompt(reply)


def take_try(reply: Reply, asked: SayAfterMe, told: Told) -> bool:
    """False for what the game should answer as at any other time, which drops the question."""
    said, manner = told.command, told.manner
    if not manner.spoken:
        return False
    obeyed = said if attend(said, manner, reply.conversation.moment) is Verdict.ACT else None
    right = obeyed is not None and obeyed.means(asked.command)
    plainly_other = obeyed if manner.confidence >= costs.CERTAIN and not right else None
    if obeyed and (obeyed.verb in _WAYS_OUT or (plainly_other and obeyed.verb not in MOVES | ANSWERS | REFERENCES)):
        return False
    if obeyed and obeyed.verb is Verb.DONE:  # at any other time it would score
        end_practice(reply)
        conclude(reply)
        return True
    talk = manner.cut_in or manner.voice.distant or len(manner.words.split()) > _MOST_WORDS
    recall = manner.recall  # a listener that is behind may give none
    if is_helping(manner) or ((talk or not recall) and not right):
        reply.ignored = True
        return True
    if asked.step >= len(PHRASES):
        _count(reply, asked, recall.unaided if recall else obeyed, right)
    elif recall and (right or not (plainly_other or recall.again)):  # some children say one thing to everything
        learn(reply, asked.name, Example(words_taught(asked.command, reply.conversation.theme), recall.imprint))
    _go_on(reply, asked)
    return True


def _count(reply: Reply, asked: SayAfterMe, unaided: Command | None, right: bool) -> None:
    earlier = reply.settings.roster.player(asked.name).learned.practice
    score = earlier if earlier and asked.step > len(PHRASES) else PracticeScore()
    before = unaided is not None and unaided.means(asked.command)
    note(reply, asked.name, practice=PracticeScore(score.tries + 1, score.before + before, score.after + right))


def _go_on(reply: Reply, asked: SayAfterMe) -> None:
    step = asked.step + 1
    reply.trouble = replace(reply.trouble, misses=0, silences=0)
    reply.tell(Praise(asked.command, asked.step))
    if step == _ROUNDS * len(PHRASES):
        end_practice(reply, finished=True)
        conclude(reply)
        return
    if step == len(PHRASES):
        reply.tell(PracticeRemark.ONCE_MORE)
    reply.interrupt(SayAfterMe(asked.name, *PHRASES[step % len(PHRASES)], step))
    conclude(reply)
