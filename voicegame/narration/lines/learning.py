""" "Say it after me!", and forgetting a voice."""

from voicegame.commands.notation import spoken_form
from voicegame.dialogue.facts.learning import PracticeRemark, Praise, VoiceForgotten
from voicegame.dialogue.states import ForgetVoiceCheck, PracticeOffer, SayAfterMe
from voicegame.narration.telling import Telling, key_of, tell


def ask_about_voice(about: PracticeOffer | SayAfterMe | ForgetVoiceCheck, telling: Telling) -> None:
    if isinstance(about, SayAfterMe):
        telling.say("practice.phrase", phrase=spoken_form(about.command, telling.theme))
    else:
        telling.say("practice.offer" if isinstance(about, PracticeOffer) else "learned.forget", name=about.name)


@tell.register
def _remark(fact: PracticeRemark, telling: Telling) -> None:
    telling.say(f"practice.{key_of(fact)}")


@tell.register
def _praise(fact: Praise, telling: Telling) -> None:
    telling.sound(f"hero-{fact.phrase.picks[0].face}" if fact.phrase.picks else "hold")
    if fact.step % 2 == 0:
        telling.say("practice.praise", fact.step // 2)


@tell.register
def _forgotten(fact: VoiceForgotten, telling: Telling) -> None:
    telling.say("learned.forgotten", name=fact.name)
