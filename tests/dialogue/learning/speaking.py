"""Speech as the listener reports it, with a word in place of each imprint."""

from dataclasses import replace

from voicegame.commands.examples import Recall
from voicegame.commands.manner import Manner
from voicegame.dialogue.inputs import Told


def speak(family, line, sound, *, again=False, like=None, unaided=None, **how):
    """With no `line`, the words were not understood."""
    recall = Recall(sound.encode(), like, again, unaided)
    family.conversation = replace(family.conversation, can_learn=True)
    if line:
        return family.give(family.input_for(line, spoken=True, recall=recall, **how))
    return family.give(Told(None, Manner(**{"spoken": True, "confidence": 0.0, "recall": recall, **how})))


def learned(family, name="Maya"):
    return family.conversation.settings.roster.player(name).learned


def known(family, name="Maya"):
    """What each sound means. A question mark follows what is not sure."""
    return {each.imprint.decode(): each.words + "?" * (not each.sure) for each in learned(family, name).examples}
