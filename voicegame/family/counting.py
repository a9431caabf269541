"""How a child's counting is going."""

from dataclasses import replace

from voicegame.family.player import Player

REMEMBERED = 10  # tries of each kind
LATELY, ENOUGH = 5, 4  # so many of the latest counts without help, and a child is ready to add
TOO_HARD = (False, False, False)  # sums in a row


def is_ready_to_add(player: Player) -> bool:
    return sum(player.counts[-LATELY:]) >= ENOUGH


def after_try(player: Player, adding: bool, alone: bool) -> Player:
    """When adding proves too hard, the child goes back to counting, and is ready again after some more of it."""
    if not adding:
        return replace(player, counts=(*player.counts, alone)[-REMEMBERED:])
    sums = (*player.sums, alone)[-REMEMBERED:]
    return replace(player, sums=sums, counts=() if sums[-len(TOO_HARD) :] == TOO_HARD else player.counts)
