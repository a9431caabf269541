"""A template as a pattern to look for inside a sentence.

Beside the notation of templates.py, ^ and $ are the sentence's ends, _ is any one word, ... is any words or none,
and a * ends a word that may go on. A {slot} is looked up, and is captured.
"""

import re
from collections.abc import Mapping

from voicegame.language.templates import TOKEN, Words

_SIGNS = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "^": "^", "$": "$", "_": r"\S+ ", "...": r"(?:\S+ )*?"}


class Pattern:
    def __init__(self, template: str, parts: Mapping[str, str], slots: Mapping[str, str]) -> None:
        self._parts, self._slots = parts, slots
        self._expression = re.compile(rf"(?<!\S)(?:{self._translated(template)})")

    def find(self, words: Words) -> Words | None:
        """The words that stood in the slots, if the pattern is there."""
        found = self._expression.search("".join(f"{word} " for word in words))
        return tuple(filter(None, found.groups())) if found else None

    def span(self, words: Words) -> tuple[int, int] | None:
        """Where among the words the pattern begins and ends, if it is there."""
        text = "".join(f"{word} " for word in words)
        found = self._expression.search(text)
        return (text.count(" ", 0, found.start()), text.count(" ", 0, found.end())) if found else None

    def _translated(self, template: str) -> str:
        return "".join(map(self._token, TOKEN.findall(template)))

    def _token(self, token: str) -> str:
        if token in _SIGNS:
            return _SIGNS[token]
        if token in self._slots:
            return f"({self._slots[token]}) "
        if token.startswith("<"):
            return f"(?:{self._translated(self._parts[token[1:-1]])})"
        return token.replace("'", "").replace("*", r"\S*") + " "
