"""The parents' page's way to the game. Every change goes through the inbox, and is made on the loop's thread."""

import contextlib
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from voicegame.app.inbox import Inbox, SayAgain
from voicegame.app.keeping import delete_for_good
from voicegame.app.listening import LiveListener
from voicegame.dialogue.adjusting import adjust_player, adjust_settings, seat_player, settings_in_force, use_theme
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.inputs import Adjusted
from voicegame.dialogue.learning.changes import forget_voice
from voicegame.dialogue.learning.practice import begin_practice
from voicegame.dialogue.players import editing
from voicegame.dialogue.reply import Reply, Resumed
from voicegame.dialogue.setup.old_games import reopen
from voicegame.dialogue.setup.questions import welcome
from voicegame.dialogue.transitions import opening
from voicegame.family.player import Player
from voicegame.family.settings import Settings
from voicegame.problem import Problem
from voicegame.rules.events import Event
from voicegame.storage.backup import backup_of
from voicegame.storage.deleting_themes import delete_theme
from voicegame.storage.games import LISTED
from voicegame.storage.home import Home
from voicegame.storage.theme_shelf import ThemeShelf
from voicegame.table.old_game import OldGame
from voicegame.themes.loading import default_theme
from voicegame.themes.theme import Theme
from voicegame.views.parents.desk import Household
from voicegame.views.view import View

PATIENCE_SECONDS = 25.0  # the loop waits up to twenty for the recognizer to load
CANNOT_LEARN = "This needs a microphone and the Moonshine recognizer. Run `voicegame check` to see which is missing."
NO_ANSWER = "The game is not answering, so nothing was changed. Try again, or start the game again."


class ParentsDesk(View):
    """The loop calls it as a view. The page's threads call the rest, and wait."""

    def __init__(self, inbox: Inbox, home: Home, hearing: LiveListener | None) -> None:
        self._inbox, self._home, self._hearing = inbox, home, hearing
        self._now: Conversation | None = None
        self._started = threading.Event()
        self._done: list[Future[None]] = []  # changes that have been made, and are being saved

    def happened(self, events: Sequence[Event | Resumed], conversation: Conversation) -> None:
        self._now = conversation
        self._started.set()
        while self._done:
            self._done.pop().set_result(None)

    def look(self) -> Household:
        self._started.wait(PATIENCE_SECONDS)
        if (now := self._now) is None:
            raise Problem(NO_ANSWER)
        match = now.shown_match
        return Household(
            settings=settings_in_force(now),
            next_rules=now.next_rules,
            theme=(match or now.start).theme,
            lineup=now.match.lineup if now.match else None,
            match=match if match and match.unfinished else None,
            old_games=now.old_games,
            more_games=self._home.games.more,
            unsaved=self._home.unsaved,
        )

    def change_settings(self, change: Callable[[Settings], Settings]) -> None:
        self._on_the_loop(lambda reply: adjust_settings(reply, change))

    def change_player(self, name: str, change: Callable[[Player], Player]) -> None:
        self._on_the_loop(lambda reply: adjust_player(reply, name, change))

    def delete_player(self, name: str) -> None:
        self._on_the_loop(lambda reply: editing.delete(reply, name))

    def forget_voice(self, name: str) -> None:
        self._on_the_loop(lambda reply: forget_voice(reply, name))

    def practise(self, name: str) -> None:
        def begin(reply: Reply) -> None:
            if not (self._hearing and self._hearing.can_learn):
                raise Problem(CANNOT_LEARN)
            if not reply.settings.roster.find(name):
                raise Problem("That player is not there any more. Choose one from the list.")
            begin_practice(reply, name)

        self._on_the_loop(begin)

    def seat_player(self, seat: int, name: str) -> None:
        self._on_the_loop(lambda reply: seat_player(reply, seat, name))

    def check_names(self, theme: Theme) -> None:
        if self._hearing:
            self._hearing.check_names(theme)

    def use_theme(self, key: str | None, theme: Theme) -> None:
        self._on_the_loop(lambda reply: use_theme(reply, key, theme))

    def save_theme(self, key: str, theme: Theme, photos: Mapping[Path, bytes]) -> None:
        def save(reply: Reply) -> None:
            with self._home.refusing():
                ThemeShelf().save(key, theme, photos)
            use_theme(reply, key, ThemeShelf().open(key))

        self._on_the_loop(save)

    def delete_theme(self, key: str) -> None:
        def delete(reply: Reply) -> None:
            was_this, now = delete_theme(self._home, key), reply.conversation
            if now.shown_match and was_this(now.shown_match.theme):
                use_theme(reply, None, replace(default_theme(), team_tokens=now.shown_match.theme.team_tokens))
            start = replace(now.start, theme=default_theme()) if was_this(now.start.theme) else now.start
            remembered = None if now.settings.theme in (key, Path(key).stem) else now.settings.theme
            reply.conversation = replace(
                reply.conversation, start=start, settings=replace(now.settings, theme=remembered)
            )

        self._on_the_loop(delete)

    def list_more_games(self) -> None:
        self._on_the_loop(lambda _: self._home.games.extend_to(len(self._home.games.listed) + LISTED))

    def backup(self) -> bytes:
        made: list[bytes] = []

        def make(_: Reply) -> None:
            with self._home.refusing():
                made.append(backup_of(self._home.database))

        self._on_the_loop(make)
        return made[0]

    def restore(self, backup: bytes) -> None:
        def start_again(reply: Reply) -> None:
            """The sound devices and the screen reader belong to this computer, and stay."""
            here, theme = reply.settings, default_theme()
            settings, saved = self._home.restore(backup)
            settings = replace(settings, mic=here.mic, speaker=here.speaker, screen_reader=here.screen_reader)
            with contextlib.suppress(Problem):
                theme = ThemeShelf().open(settings.theme) if settings.theme else theme
            reply.conversation = Conversation(Start(theme, reply.conversation.start.chance), settings, opening(saved))
            welcome(reply)

        self._on_the_loop(start_again)

    def go_back_to(self, game_id: str) -> None:
        self._on_the_loop(lambda reply: reopen(reply, _old_game(reply, game_id)))

    def delete_game(self, game_id: str) -> None:
        self._on_the_loop(lambda reply: reply.discarded.append(_old_game(reply, game_id)))

    def say(self, name: str) -> None:
        self._inbox.put(SayAgain((name,)))

    def _on_the_loop(self, change: Callable[[Reply], object]) -> None:
        """Returns once the change is saved. What the change raises is raised here, and the game plays on."""
        outcome: Future[None] = Future()

        def attempt(reply: Reply) -> None:
            before = reply.conversation
            if outcome.set_running_or_notify_cancel():
                try:
                    change(reply)
                    delete_for_good(self._home, reply)
                except Problem as problem:
                    reply.conversation, reply.statements, reply.renamed, reply.discarded = before, [], [], []
                    reply.erases_voice = False
                    outcome.set_exception(problem)
                else:
                    self._done.append(outcome)

        self._inbox.put(Adjusted(attempt))
        try:
            outcome.result(PATIENCE_SECONDS)
        except TimeoutError:
            outcome.cancel()
            raise Problem(NO_ANSWER) from None


def _old_game(reply: Reply, game_id: str) -> OldGame:
    for game in reply.conversation.old_games:
        if game.id == game_id:
            return game
    raise Problem("That game is not there any more. Choose one from the list.")
