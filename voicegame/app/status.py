"""What the views show all the time: whether the game listens, speaks, hears through the room, and saves."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.views.view import Listening, View


@dataclass(frozen=True)
class Status:
    listening: Listening
    narrator_speaks: bool
    too_noisy: bool
    unsaved: str  # why the game is not being saved, if it isn't


def show_changes(views: Sequence[View], shown: Status | None, now: Status) -> None:
    for view in views if now != shown else ():
        view.status(now.listening, now.narrator_speaks)
        view.trouble(now.too_noisy, now.unsaved)
