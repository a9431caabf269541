"""`voicegame check`: tries the models, the loudspeaker and the microphone, and says what to mend."""

from voicegame.cli.check.command import add_options, run

__all__ = ["add_options", "run"]
