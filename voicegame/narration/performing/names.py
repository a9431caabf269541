"""Names as the voice gets them. They are still shown as they were written."""

import re
from collections.abc import Mapping

from voicegame.language.sentences import written_out


class SpokenNames:
    def __init__(self, spellings: Mapping[str, str]) -> None:
        """Each name's spelling for the voice. A name that is its own spelling is still kept within one sentence."""
        self._spoken = {
            written: spoken
            for name, spelling in spellings.items()
            if name and (spoken := _without_stops(spelling)) != name
            for written in (name[0].upper() + name[1:], name)  # it may begin a sentence
        }
        longest_first = sorted(self._spoken, key=len, reverse=True)
        self._pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def put_into(self, text: str) -> str:
        return self._pattern.sub(lambda name: self._spoken[name[0]], text) if self._spoken else text


def _without_stops(name: str) -> str:
    return re.sub(r"[.!?]+\s+", " ", written_out(name))


AS_WRITTEN = SpokenNames({})
