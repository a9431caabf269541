"""How the family is told that the game can't listen."""

from voicegame.language.messages import message
from voicegame.problem import Notice

NO_LEARNING = "Without Moonshine's model the game can't learn how a child talks. Run `voicegame setup` to fetch it."


def deaf_notice(cause: object) -> Notice:
    deaf = message("hearing.deaf", {})
    return Notice(f"{deaf} {cause}", deaf)
