"""The game's listener. It loads in the background, so that the narrator need not wait for it."""

import threading
from collections.abc import Callable
from pathlib import Path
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
    from voicegame.recognition.recognizers.interface import Recognizer
    from voicegame.recognition.recognizers.vosk import VoskModel
    from voicegame.sound.capture import Source

MOST_LOADING_SECONDS = 20.0


class LiveListener:
    def __init__(
        self,
        inbox: Inbox,
        model_folder: Path,
        source: "Source",
        can_listen: Callable[[], bool],
        model: "VoskModel | None" = None,
    ) -> None:
        self._inbox, self._folder, self._source, self._can_listen = inbox, model_folder, source, can_listen
        self._model = model  # loaded from the folder when first needed, unless the caller already has it
        self._thread: ListeningThread | None = None
        self._second: Recognizer | None = None
        self._theme: Theme | None = None
        self._moment = Moment(Expect.ROLL)
        self._loading: threading.Thread | None = None
        self._lock = threading.Lock()

    @property
    def listening(self) -> bool:
        return bool(self._thread and self._thread.listening) and self._can_listen()

    @property
    def too_noisy(self) -> bool:
        return bool(self._thread and self._thread.too_noisy)

    def check_names(self, theme: Theme) -> None:
        """Raises Problem for a name that can't be heard. A model that won't load is told of later."""
        from voicegame.recognition.recognizers.vosk import check_names

        try:
            model = self._loaded_model()
        except Problem:
            return
        check_names(model, theme)

    def expect(self, theme: Theme, moment: Moment) -> None:
        with self._lock:
            self._moment = moment
            if self._thread:
                self._thread.expect(moment)
        if theme != self._theme:
            self.wait_until_loaded()
            self.close()
            self._theme = theme
            self._loading = threading.Thread(target=self._load, args=(theme,), name="loading the listener", daemon=True)
            self._loading.start()

    def wait_until_loaded(self) -> None:
        if self._loading:
            self._loading.join(MOST_LOADING_SECONDS)

    def close(self) -> None:
        with self._lock:
            thread, self._thread, self._theme = self._thread, None, None
        if thread:
            thread.close()

    def _loaded_model(self) -> "VoskModel":
        from voicegame.recognition.recognizers.vosk import load_model

        self._model = self._model or load_model(self._folder)
        return self._model

    def _load(self, theme: Theme) -> None:
        from voicegame.recognition.listener import Listener
        from voicegame.recognition.listening_thread import ListeningThread
        from voicegame.recognition.recognizers.loading import second_recognizer_if_any
        from voicegame.recognition.recognizers.vosk import check_names

        try:
            check_names(self._loaded_model(), theme)
            self._second = self._second or second_recognizer_if_any()
            listener = Listener(self._loaded_model(), theme, self._second)
            listener.expect(self._moment)
            listener.prepare()
        except Problem as problem:
            self._inbox.put(deaf_notice(problem))
            return
        except Exception as error:  # on this thread it would be a traceback, and a game that is deaf in silence
            self._inbox.put(deaf_notice(f"The listener failed to start ({error!r}). Run `voicegame check`."))
            return
        if reason := why_no_onnx_runtime():
            worse = message("hearing.no-detector", {})
            self._inbox.put(Notice(f"{worse} {reason}", worse))
        thread = ListeningThread(
            listener,
            self._source,
            lambda outcome, over_narrator: self._inbox.put(Spoken(outcome, over_narrator)),
            self._inbox.put,
        )
        with self._lock:
            if theme == self._theme:
                self._thread = thread
                thread.expect(self._moment)
                thread.start()
