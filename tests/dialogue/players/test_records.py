from tests.dialogue.family import Family, facts_of, invited
from tests.dialogue.players.evenings import later_evening, player
from voicegame.dialogue.facts.players import PlayersRemark
from voicegame.language import english


def test_a_yahtzee_counts_unless_it_was_undone():
    family = later_evening(dice="HHHHH" + "SSSSS" + "HHSWC" * 30)
    family.say("yes", "roll", "score hulk", "roll", "score storm", "undo", "roll all")
    while not family.over:
        family.say("roll all" if 0 < family.game.rolls < 3 else invited(family.text)[-1])
    assert [player(family, name).yahtzees for name in ("Maya", "Dad")] == [1, 0]


def test_the_result_is_remembered_and_undo_takes_it_back():
    family = later_evening()
    family.say("yes")
    family.finish()
    winner, total = ("Maya", "Dad")[family.game.winner], family.game.total(family.game.winner)
    assert (player(family, winner).wins, player(family, winner).best) == (1, total)
    next_evening = Family(settings=family.conversation.settings)
    assert f"{winner} won last time, with {english.number(total)} spaces." in next_evening.say("who won last time")
    assert f"{winner} has played one game, and won one." in next_evening.say("how many games have i won")
    family.say("undo", "who won last time")
    assert facts_of(family.reply, PlayersRemark) == [PlayersRemark.NO_RESULT]
    assert (player(family, winner).wins, player(family, winner).games, player(family, winner).best) == (0, 0, None)
