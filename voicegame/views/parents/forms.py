"""What the page sends, checked. A mistake names the field that it is in, so the page can show it there."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TypeVar

from voicegame.problem import Problem

LONGEST_FIELD = 500
OUT_OF_DATE = "The page sent something that the game doesn't know. Load the page again."

T = TypeVar("T")


class Mistake(Problem):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def mistakes_in(field: str) -> Iterator[None]:
    try:
        yield
    except Mistake:
        raise
    except Problem as problem:
        raise Mistake(field, str(problem)) from None


class Form:
    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise Problem(OUT_OF_DATE)
        self._fields = fields

    def has(self, name: str) -> bool:
        return name in self._fields

    def text(self, name: str, longest: int = LONGEST_FIELD) -> str:
        """Empty if it was left out."""
        value = self._fields.get(name, "")
        if not isinstance(value, str):
            raise Problem(OUT_OF_DATE)
        if len(value) > longest:
            raise Problem(f"This is longer than {longest} characters. Shorten it.")
        return value.strip()

    def choice(self, name: str, allowed: Collection[T]) -> T:
        value = self._fields.get(name)
        for each in allowed:
            if each == value and isinstance(each, type(value)) and isinstance(each, bool) == isinstance(value, bool):
                return each
        raise Problem(OUT_OF_DATE)

    def parts(self, name: str, count: int) -> list["Form"]:
        parts = self._fields.get(name)
        if not isinstance(parts, list) or len(parts) != count:
            raise Problem(OUT_OF_DATE)
        return [Form(part) for part in parts]
