"""The ways in which editors save the same text."""

import codecs
import re


def curly(text):
    return re.sub(r'"([^"]*)"', "\u201c\\1\u201d", text)


def keys_changed(text, change):
    return re.sub(r"(?m)^[\w ]+(?=:)", lambda key: change(key[0]), text)


FORMS = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "two boms": lambda text: codecs.BOM_UTF8 + text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no last line break": lambda text: text.rstrip().encode(),
    "dos end mark": lambda text: text.encode() + b"\x1a",
    "notepad's unicode": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be with bom": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: curly(text).encode("cp1252"),
    "decomposed accents": lambda text: text.replace("ë", "e\u0308").encode(),
    "upper-case keys": lambda text: keys_changed(text, str.upper).encode(),
    "title-case keys": lambda text: keys_changed(text, str.title).encode(),
    "underscored keys": lambda text: keys_changed(text, lambda key: key.strip().replace(" ", "_")).encode(),
    "curly quotes": lambda text: curly(text).encode(),
    "equals signs": lambda text: re.sub(r"(?m)^([\w ]+):", r"\1 =", text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "tabs": lambda text: text.replace(": ", ":\t").replace("  ", "\t").encode(),
    "spare spaces and lines": lambda text: text.replace("\n", "  \n\n ").encode(),
    "zero-width spaces": lambda text: text.replace(": ", ": \u200b").encode(),
}
