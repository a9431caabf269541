"""Roman numerals in names, as people say them: "Henry VIII" is "Henry the eighth"."""

import re

from voicegame.language import english

# After any other name a lone letter is an initial, as in "Malcolm X".
_MONARCHS = ("Henry", "George", "Charles", "Edward", "James", "William", "Richard", "Louis", "Elizabeth", "Mary")
_ALSO_NAMES = ("Vi", "Xi")
_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_VALUES = {"X" * (value // 10) + _ONES[value % 10]: value for value in range(1, 40)}
_IRREGULAR = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth"}
_IRREGULAR |= {"twelve": "twelfth", "twenty": "twentieth", "thirty": "thirtieth"}
_AFTER_A_WORD = re.compile(r"(?<=\w) ([IVXivx]+)(?=s?\b)(?!'[^s])")


def with_numerals_said(text: str) -> str:
    def said(found: re.Match[str]) -> str:
        numeral, name = found[1], text[: found.start()].split()[-1].lstrip('"')
        if numeral.upper() not in _VALUES or numeral in _ALSO_NAMES or (len(numeral) == 1 and name not in _MONARCHS):
            return found[0]
        tens, dash, ones = english.number(_VALUES[numeral.upper()]).rpartition("-")
        return f" the {tens}{dash}{_IRREGULAR.get(ones, f'{ones}th')}"

    return _AFTER_A_WORD.sub(said, text)
