"""The window. It shows that the game is on, and all that a terminal would. Closing it ends the game."""

import re
import sys
import tkinter
from collections.abc import Callable
from tkinter import font, ttk

from voicegame.cli.window.game import GameProcess
from voicegame.views.board.browser import open_in_browser

POLL_MILLISECONDS = 200
SHOWING_MILLISECONDS = 600  # a second start has brought up the board and ended by then
MOST_LINES = 500
BOARD = re.compile(r"http://127\.0\.0\.1:\d+/\S*")
ON = "The game is on. To stop, say “quit” or close this window."


class Window:
    def __init__(self, root: tkinter.Tk, game: GameProcess, say: Callable[[str], None]) -> None:
        self._root, self._game, self._say = root, game, say
        self._board: str | None = None
        root.withdraw()
        root.title("Voicegame")
        self._large = font.nametofont("TkDefaultFont").copy()
        self._large.configure(size=14)
        ttk.Style().configure("TButton", font=self._large, padding=8)
        frame = ttk.Frame(root, padding=16)
        frame.pack(fill="both", expand=True)
        self._headline = ttk.Label(frame, text=ON, font=self._large, wraplength=560)
        self._headline.pack(anchor="w")
        buttons = ttk.Frame(frame)
        buttons.pack(side="bottom", fill="x")
        self._show = ttk.Button(buttons, text="Show the board", command=self._show_board, state="disabled")
        self._show.pack(side="left")
        ttk.Button(buttons, text="Close the game", command=root.quit).pack(side="right")
        self._text = tkinter.Text(frame, width=64, height=9, wrap="word", font="TkTextFont", state="disabled")
        self._text.pack(fill="both", expand=True, pady=12)
        root.protocol("WM_DELETE_WINDOW", root.quit)
        root.bind("<Control-q>", lambda _: root.quit())
        if sys.platform == "darwin":  # a second double-click starts nothing there: the running app is told of it
            root.createcommand("::tk::mac::ReopenApplication", self._show_board)
            root.createcommand("::tk::mac::Quit", root.quit)

    def run(self) -> None:
        self._root.after(SHOWING_MILLISECONDS, self._root.deiconify)
        self._root.after_idle(self._follow)
        self._root.mainloop()
        self._root.destroy()

    def _follow(self) -> None:
        while self._game.has_news:
            self._add(self._game.read())
        if self._game.status is None:
            self._root.after(POLL_MILLISECONDS, self._follow)
        elif trouble := self._game.trouble:
            self._tell_of(trouble)
        else:
            self._root.quit()

    def _add(self, text: str) -> None:
        if self._board is None and (address := BOARD.search(text)):
            self._board = address[0]
            self._show.configure(state="normal")
        self._text.configure(state="normal")
        self._text.insert("end", text)
        self._text.delete("1.0", f"end - {MOST_LINES} lines")
        self._text.configure(state="disabled")
        self._text.see("end")

    def _show_board(self) -> None:
        if self._board and not open_in_browser(self._board):
            self._add(f"No browser could be started. Open {self._board} in one.\n")

    def _tell_of(self, trouble: str) -> None:
        self._board = None
        self._show.configure(state="disabled")
        self._headline.configure(text=trouble)
        self._root.title(f"Voicegame: {trouble}")  # of a Tk window, a screen reader reads only the title
        self._root.deiconify()
        self._root.lift()
        self._root.update_idletasks()
        self._say(trouble)
