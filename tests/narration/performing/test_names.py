from voicegame.family.lineup import Lineup, Seat
from voicegame.family.player import Player
from voicegame.family.roster import Roster
from voicegame.narration.performing.names import SpokenNames, spellings
from voicegame.themes.loading import default_theme, theme_from_names


def test_a_name_that_cannot_be_said_gets_its_spelling_or_its_colour():
    seats = (Seat("red", "heart", say_like="Shao Ming"), Seat("pink", "star"), Seat("green", "moon", say_like="Юля"))
    lineup = Lineup(4, names=("小明", "Маша", "🦄", "Zoë"), seats=(*seats, Seat("blue", "square")))
    names = SpokenNames(spellings(default_theme(), Roster(), lineup))
    assert names.put_into("小明, Маша, 🦄 and Zoë") == "Shao Ming, Pink, Green and Zoë"


def test_so_does_a_remembered_player_who_is_not_at_the_table():
    roster = Roster((Player("Siobhán", say_like="Shivawn"), Player("Маша", colour="pink"), Player("小明")))
    names = SpokenNames(spellings(default_theme(), roster, None))
    assert names.put_into("Siobhán, Маша or 小明?") == "Shivawn, Pink or My friend?"


def test_a_stop_in_a_heros_name_ends_no_sentence():
    names = SpokenNames(spellings(theme_from_names("Prez. Bob,Zap! Girl,Rex,Dad,Lucy,Robin"), Roster(), None))
    assert names.put_into("Keep Prez. Bob, or two Zap! Girls?") == "Keep Prez Bob, or two Zap Girls?"
