"""Names as the voice gets them. They are still shown as they were written."""

import re
from collections.abc import Mapping

from voicegame.family.lineup import Lineup
from voicegame.family.roster import Roster
from voicegame.language.messages import message
from voicegame.language.sayable import can_say
from voicegame.language.sentences import written_out
from voicegame.themes.theme import Theme


def spellings(theme: Theme, roster: Roster, lineup: Lineup | None) -> dict[str, str]:
    """A player is called as their family has spelled it, or by their colour if the voice can't say their name."""
    found: dict[str, str] = {}
    for hero in theme.heroes:
        nickname = next(filter(can_say, hero.nicknames), "")
        found |= {name: name if can_say(name) else nickname for name in (hero.name, hero.plural)}
    for player in roster.players:
        found[player.name] = _called(player.name, player.say_like, player.colour or message("narrator.friend", {}))
    return found | (_seated(lineup) if lineup else {})


def _seated(lineup: Lineup) -> dict[str, str]:
    seats = {lineup.name(player): lineup.seat(player) for player in range(lineup.people)}
    return {name: _called(name, seat.say_like, seat.colour) for name, seat in seats.items()}


def _called(name: str, say_like: str, otherwise: str) -> str:
    return next(filter(can_say, (say_like, name)), otherwise.capitalize())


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
