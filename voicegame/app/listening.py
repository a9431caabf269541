"""The game's listener. It loads in the background, so that the narrator need not wait for it."""

import threading
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from voicegame.app.inbox import Inbox, Spoken
from voicegame.commands.moment import Expect, Moment
from voicegame.language.messages import message
from voicegame.problem import Notice, Problem
from voicegame.recognition.notices import deaf_notice
from voicegame.recognition.onnx_runtime import why_no_onnx_runtime
from voicegame.themes.theme import Theme

if TYPE_CHECKING:
    from voicegame.recognition.listening_thread import ListeningThread
    from voicegame.recognition.recognizers.interface import Recognizers
    from voicegame.sound.capture import Source

MOST_LOADING_SECONDS = 20.0


class LiveListener:
    """`load` opens the recognizers, and is given a way to tell of one that is missing."""

    def __init__(
        self,
        inbox: Inbox,
        load: Callable[[Callable[[str], None]], "Recognizers"],
        source: "Source",
        can_listen: Callable[[], bool],
    ) -> None:
        self._inbox, self._load_recognizers, self._source, self._can_listen = inbox, load, source, can_listen
        self._recognizers: Recognizers | None = None
        self._thread: ListeningThread | None = None
        self._heroes: tuple[Theme, dict[str, str]] | None = None
        self._moment = Moment(Expect.ROLL)
        self._loading: threading.Thread | None = None
        self._lock = threading.Lock()

    @property
    def listening(self) -> bool:
        return bool(self._thread and self._thread.listening) and self._can_listen()

    @property
    def too_noisy(self) -> bool:
        return bool(self._thread and self._thread.too_noisy)

    @property
    def can_learn(self) -> bool:
        return self.listening and bool(self._recognizers and self._recognizers.can_learn)

    def check_names(self, theme: Theme) -> None:
        """Raises Problem for a name that can't be heard."""
        from voicegame.recognition.expecting.names import check_names

        check_names(theme)

    def expect(self, theme: Theme, moment: Moment, spellings: Mapping[str, str] | None = None) -> None:
        """`spellings` are the narrator's, since the players will call a hero as the narrator does."""
        with self._lock:
            self._moment = moment
            if self._thread:
                self._thread.expect(moment)
        heroes = theme, {hero.name: (spellings or {}).get(hero.name, hero.name) for hero in theme.heroes}
        if heroes != self._heroes:
            self.wait_until_loaded()
            self.close()
            self._heroes = heroes
            self._loading = threading.Thread(target=self._load, args=heroes, name="loading the listener", daemon=True)
            self._loading.start()

    def wait_until_loaded(self) -> None:
        if self._loading:
            self._loading.join(MOST_LOADING_SECONDS)

    def close(self) -> None:
        with self._lock:
            thread, self._thread, self._heroes = self._thread, None, None
        if thread:
            thread.close()

    def _load(self, theme: Theme, say_like: dict[str, str]) -> None:
        from voicegame.recognition.listener import Listener
        from voicegame.recognition.listening_thread import ListeningThread

        try:
            self.check_names(theme)
            self._recognizers = self._recognizers or self._load_recognizers(lambda text: self._inbox.put(Notice(text)))
            listener = Listener(self._recognizers, theme, say_like=say_like)
            listener.expect(self._moment)
            listener.prepare()
        except Problem as problem:
            self._inbox.put(deaf_notice(problem))
            return
        except Exception as error:  # on this thread it would be a traceback, and a game that is deaf in silence
            self._inbox.put(deaf_notice(f"The listener failed to start ({error!r}). Run `voicegame check`."))
            return
        if why_no_onnx_runtime():
            worse = message("hearing.no-detector", {})
            self._inbox.put(Notice(worse, worse))
        thread = ListeningThread(
            listener,
            self._source,
            lambda outcome, over_narrator: self._inbox.put(Spoken(outcome, over_narrator)),
            self._inbox.put,
        )
        with self._lock:
            if (theme, say_like) == self._heroes:
                self._thread = thread
                thread.expect(self._moment)
                thread.start()
