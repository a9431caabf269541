"""What was found at the microphone, in words for a parent, each with its remedy."""

from voicegame.sound.check.levels import Levels, levels, verdict
from voicegame.sound.check.meter import Excerpt
from voicegame.sound.check.signs import channel_fault, is_gated
from voicegame.sound.devices.faults import sound_settings

NOISY_ROOM, STRONG_ECHO, CLEAR_OF_NOISE = -38.0, -32.0, 15.0

NOISY = "The room is noisy. Turn off music, fans or the television, or sit closer to the microphone."
TALK = (
    "I hear people talking, or a television or radio, so I may miss a quiet child. "
    "Turn it down, or move the microphone closer to the players."
)
GATE = (
    "A noise gate shuts the microphone between words, and may cut off their starts. "
    f"Turn off noise suppression, voice isolation or audio enhancements in {sound_settings()}."
)
BAD_CHANNEL = {
    "inverted": "One channel of the microphone is inverted, so I use just one. If I miss words, change microphones.",
    "buzzing": "One channel of the microphone buzzes, so I use another. Push its plug in, or change microphones.",
    "dead": "One channel of the microphone is dead, so I use another. If I miss words, push its plug in.",
}
ECHO = (
    "The echo is strong, so I may not hear you while I talk. "
    "Turn the loudspeaker down, move it away from the microphone, or use headphones."
)


def microphone_advice(heard: Excerpt, noise: float, talk_goes_on: bool) -> list[str]:
    """`heard` should hold a few words. `noise` is the room's level without them."""
    speech, fault = levels(heard.sound), channel_fault(heard.channels)
    noisy = noise > NOISY_ROOM or (verdict(speech, noise) == "good" and speech.loudest < noise + CLEAR_OF_NOISE)
    found = [
        _level_advice(speech, noise),
        TALK if talk_goes_on else NOISY if noisy else None,
        BAD_CHANNEL[fault] if fault else None,
        GATE if is_gated(heard.sound) else None,
    ]
    return [advice for advice in found if advice]


def echo_advice(left: float) -> list[str]:
    """`left` is the level of the narrator's voice after the echo canceller."""
    return [] if left < STRONG_ECHO else [ECHO]


def _level_advice(speech: Levels, noise: float) -> str | None:
    volume = f"the microphone's volume in {sound_settings()}"
    return {
        "too loud": f"The microphone is too loud, so words are clipped. Sit farther away, or turn down {volume}.",
        "too quiet": f"The voice is too quiet. Sit closer, or turn up {volume}.",
        "no voice": f"I heard no voice. If you spoke, turn up {volume}, or choose another microphone.",
    }.get(verdict(speech, noise))
