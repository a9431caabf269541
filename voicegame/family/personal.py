"""What holds for the player in one seat: their own choice, or else the family's."""

from dataclasses import replace

from voicegame.family.lineup import Lineup
from voicegame.family.player import Help, Player
from voicegame.family.settings import Settings
from voicegame.rules.house_rules import HouseRules


def wants_less_talking(settings: Settings, lineup: Lineup, player: int) -> bool:
    """The robot's turn is told briefly when every person wants that."""
    if lineup.is_robot(player):
        return all(wants_less_talking(settings, lineup, person) for person in range(lineup.people))
    own = settings.roster.player(lineup.name(player)).less_talking
    return settings.less_talking if own is None else own


def hears_every_die(settings: Settings, rules: HouseRules) -> bool:
    return rules.every_die or settings.screen_reader


def help_wanted(settings: Settings, lineup: Lineup, player: int) -> Help:
    return Help.USUAL if lineup.is_robot(player) else settings.roster.player(lineup.name(player)).help


def has_heard(settings: Settings, lineup: Lineup, lesson: str) -> bool:
    """Whether everybody at the table has had this lesson."""
    return all(
        lesson in (settings.roster.player(lineup.name(person)).lessons if lineup.is_named(person) else settings.lessons)
        for person in range(lineup.people)
    )


def after_lesson(settings: Settings, lineup: Lineup, lesson: str) -> Settings:
    """Everybody at the table hears it."""
    roster = settings.roster
    for person in filter(lineup.is_named, range(lineup.people)):
        player = roster.player(lineup.name(person))
        roster = roster.with_player(replace(player, lessons=player.lessons | {lesson}))
    nameless = not all(map(lineup.is_named, range(lineup.people)))
    return replace(settings, roster=roster, lessons=settings.lessons | {lesson} if nameless else settings.lessons)


def with_head_start(settings: Settings, name: str, spaces: int) -> Settings:
    player = replace(settings.roster.player(name), head_start=spaces)
    roster = settings.roster.with_player(player)
    if player == Player(name) and not player.named:  # nothing else is known of that colour
        roster = replace(roster, players=tuple(each for each in roster.players if each != player))
    return replace(settings, roster=roster)
