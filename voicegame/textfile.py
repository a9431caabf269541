"""Reads the small `key: value` files that parents write, however their editor saved them."""

import difflib
import json
import math
import re
import stat
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import charset_normalizer

from voicegame.problem import Problem

MOST_KILOBYTES = 64
LONGEST_EXCERPT = 40

_SAVE_AS_TEXT = "Save it as plain text (UTF-8)."
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]  # a few names are too little to tell more apart
_DOCUMENTS = {
    b"{\\rtf": "rich text (RTF)",
    b"PK\x03\x04": "a Word, Pages or zip file",
    b"\xd0\xcf\x11\xe0": "a Word file",
    b"%PDF": "a PDF",
}
_LINE_BREAK = re.compile("\r\n|[\r\n\v\f\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))
_DOUBLE = '"\u201c\u201d\u201e\u00ab\u00bb'
_SINGLE = "'\u2018\u2019\u201a"
_COMMAS = ",;\uff0c"
_QUOTED = rf"(?<!\\)[{_DOUBLE}](?:\\.|[^\\{_DOUBLE}])*+[{_DOUBLE}]"
_COMMENT = re.compile(rf"{_QUOTED}|(?P<comment>^\s*#.*|(?<!\s)\s++#(?!\d).*)")  # "USB Audio #2" has no comment
_KEYED = re.compile(rf"([^:=\uff1a{_DOUBLE}]*)[:=\uff1a](.*)")
_ITEM = re.compile(rf"(?:{_QUOTED}|[^{_COMMAS}])+")
_AND = re.compile(rf"{_QUOTED}|(?P<joint>(?<![^\s{_COMMAS}])and(?=\s)|[&+])", re.IGNORECASE)


class Unreadable(Problem):
    """The system won't give the file, which says nothing about what is in it."""


@dataclass(frozen=True)
class FileLine:
    number: int
    text: str  # as written
    key: str | None  # None where there is no `:` or `=`
    value: str  # still in its quotes
    comment: str

    @property
    def blank(self) -> bool:
        return self.key is None and not self.value

    def fault(self, path: Path, problem: Problem | str) -> Problem:
        return Problem(f"{path}, line {self.number}: {problem}")


def read_lines(path: Path) -> list[FileLine]:
    """Raises Problem if the file is not a small text file."""
    # Judged on one byte, so that valid UTF-8 always wins: a list of names never looks like the prose that it expects.
    reading = charset_normalizer.from_bytes(
        _content(path), steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_ENCODINGS
    ).best()
    if reading is None:
        raise Problem(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. {_SAVE_AS_TEXT}")
    text = str(reading).lstrip("\ufeff").removesuffix("\x1a")  # the end-of-file mark of DOS
    if control := _CONTROL.search(text):
        number = len(_LINE_BREAK.split(text[: control.start()]))
        raise Problem(f"{path}, line {number}: this is not text. {_SAVE_AS_TEXT}")
    return lines_of(text)


def lines_of(text: str) -> list[FileLine]:
    rows = _LINE_BREAK.split(text)
    numbered = enumerate(rows if rows[-1] else rows[:-1], 1)
    return [_line(number, row) for number, row in numbered]


def _content(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):  # opening a pipe would wait for ever
            kind = "a folder" if stat.S_ISDIR(mode) else "a pipe or a device"
            raise Problem(f"{path} is {kind}. A plain text file is needed.")
        with path.open("rb") as file:
            content = file.read(MOST_KILOBYTES * 1024 + 1)
    except OSError as error:
        raise Unreadable(f"{path} can't be read ({error.strerror}). Check its name and its permissions.") from None
    for start, kind in _DOCUMENTS.items():
        if content.startswith(start):
            raise Problem(f"{path} is {kind}. {_SAVE_AS_TEXT}")
    if len(content) > MOST_KILOBYTES * 1024:
        raise Problem(f"{path} is larger than {MOST_KILOBYTES} KB. Check that it is the right file, or shorten it.")
    return content


def _line(number: int, text: str) -> FileLine:
    comment = next((found["comment"] for found in _COMMENT.finditer(text) if found["comment"]), "")
    body = tidy(text.removesuffix(comment))
    if keyed := _KEYED.fullmatch(body):
        return FileLine(number, text, keyed[1].strip(), keyed[2].strip(), comment)
    return FileLine(number, text, None, body, comment)


def tidy(text: str) -> str:
    """With single, ordinary spaces, and without the invisible marks that pasting brings along."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_INVISIBLE)).split())


def folded(text: str) -> str:
    """Without case, spaces or punctuation: "Team_Tokens" and "team tokens" are the same."""
    return "".join(filter(str.isalnum, text.casefold()))


def known_key(key: str, keys: Collection[str]) -> str:
    """The one of `keys` that is meant, or a Problem that offers the nearest."""
    by_fold = {folded(each).removesuffix("s"): each for each in keys}
    if (fold := folded(key).removesuffix("s")) in by_fold:
        return by_fold[fold]
    near = difflib.get_close_matches(fold, by_fold, n=1)
    remedy = f'Did you mean "{by_fold[near[0]]}"?' if near else f"Use one of: {', '.join(keys)}."
    raise Problem(f"{excerpt(key)} is not a word that the game knows here. {remedy}")


def items(value: str) -> list[str]:
    """The entries of a list, each without its quotes."""
    if value.startswith("[") and value.endswith("]"):
        value = value[1:-1]
    return [unquoted(item.strip()) for item in _ITEM.findall(value) if item.strip()]


def items_with_and(value: str) -> list[str]:
    """The entries of a list in which "and", outside quotes, may stand for a comma."""
    return items(_AND.sub(lambda found: "," if found["joint"] else found[0], value))


def unquoted(value: str) -> str:
    if re.fullmatch(_QUOTED, value):
        try:
            return str(json.loads(f'"{value[1:-1]}"'))
        except ValueError:  # a backslash that a person meant as a backslash
            return value[1:-1]
    return value[1:-1] if len(value) > 1 and value[0] in _SINGLE and value[-1] in _SINGLE else value


def quoted(text: str) -> str:
    """Written so that `unquoted` and `items` give back exactly this text."""
    if re.fullmatch(r"\w[\w .()'-]*", text) and tidy(text) == text and items_with_and(text) == [text]:
        return text
    exact = unicodedata.is_normalized("NFC", f'"{text}') and tidy(text) == text and text.isprintable()
    inside = json.dumps(text, ensure_ascii=not exact or any(mark in text for mark in _DOUBLE[1:]))[1:-1]
    return '"' + inside.replace("  ", " \\u0020") + '"'


def whole_number(value: str, allowed: range) -> int:
    digits = re.fullmatch(r"(\d{1,9})(?:\.0*)?", unquoted(value).strip())
    if not digits or int(digits[1]) not in allowed:
        raise Problem(f"{excerpt(value)} won't do. Write a whole number from {allowed[0]} to {allowed[-1]}.")
    return int(digits[1])


def is_newer(version: str, newest: int) -> bool:
    """Whether a file's format is later than the newest that this release reads."""
    number = re.fullmatch(r"[vV]?(\d{1,9}(?:\.\d{1,9})?)[.\d]*", unquoted(version))
    if not number or float(number[1]) < 1:
        raise Problem(f'{excerpt(version)} is not a version. Write "version: {newest}".')
    return float(number[1]) > newest


def excerpt(text: str) -> str:
    """A user's text, short and safe to print in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:LONGEST_EXCERPT])
    return f'"{shown}..."' if len(text) > LONGEST_EXCERPT else f'"{shown}"'
