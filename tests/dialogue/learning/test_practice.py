import pytest

from tests.dialogue.family import Family, invited
from tests.dialogue.learning.speaking import known, learned, speak
from voicegame.commands.moment import Expect
from voicegame.dialogue.inputs import Adjusted, Silence
from voicegame.dialogue.learning.practice import PHRASES, begin_practice
from voicegame.dialogue.players import editing
from voicegame.dialogue.states import PracticeOffer, SayAfterMe
from voicegame.family.learned import PracticeScore
from voicegame.views.board.scenes.questions import asking_of


def practising(**how):
    family = Family(1, "HHSSW" * 9, names=("Maya",), **how)
    speak(family, "say it after me", "please")
    return family


def top(family):
    return family.conversation.state.top


@pytest.mark.parametrize("how", [{}, {"robot": True}, {"real_dice": True}])
def test_the_first_round_teaches_the_second_is_scored_and_the_game_is_untouched(how):
    family = practising(**how)
    match, pictured = family.conversation.match, set()
    for step, (_, expect) in enumerate(PHRASES):
        assert family.conversation.moment.expect is expect
        pictured |= {icon.hero for icon in asking_of(family.conversation).pictures}
        speak(family, None, f"first {step}")
    assert list(known(family).values())[:3] == ["roll", "keep hulk", "score storm"] and pictured >= set(range(5))
    for step, (command, _) in enumerate(PHRASES):
        speak(family, invited(family.text)[-1] if step else None, "second", unaided=command if step > 5 else None)
    assert learned(family).practice == PracticeScore(tries=8, before=2, after=7)
    assert len(known(family)) == len(PHRASES) and "All done" in family.text
    assert family.conversation.match == match and not family.conversation.state.asides


def test_other_words_and_one_word_for_everything_are_not_learned_and_not_scolded():
    family = practising()
    speak(family, "keep hulk", "plainly another move")
    speak(family, None, "the same again", again=True)
    assert known(family) == {} and top(family).step == 2
    speak(family, None, "the narrator's echo", over_narrator=True)
    assert family.reply.ignored and top(family).step == 2
    family.hear("score storm")  # with no imprint
    assert known(family) == {} and top(family).step == 3


@pytest.mark.parametrize(
    "leave",
    [
        lambda family: family.say("no"),
        lambda family: family.say("roll"),
        lambda family: speak(family, "stop", "stop"),
        lambda family: speak(family, "all done", "all done"),
        lambda family: [family.give(Silence()) for _ in range(2)],
        lambda family: family.give(Adjusted(lambda reply: editing.delete(reply, "Maya"))),
    ],
)
def test_there_is_always_a_way_out(leave):
    family = practising()
    leave(family)
    assert not any(isinstance(aside, SayAfterMe) for aside in family.conversation.state.asides) and not known(family)


def test_a_parent_can_begin_it_before_any_game_and_in_a_pause():
    family = Family()
    family.say("pause")
    family.give(Adjusted(lambda reply: begin_practice(reply, "Maya")))
    for step in range(2 * len(PHRASES)):
        speak(family, None, str(step))
    assert len(known(family)) == len(PHRASES) and family.conversation.expect is Expect.NUMBER


def test_it_is_offered_once_as_a_turn_begins_and_a_move_drops_the_offer():
    family, offers = Family(1, "HHHHHSSSSSWWWWWCCCCC", names=("Maya",)), []
    for hero in ("hulk", "storm", "wolverine"):
        family.say("roll")
        for _ in range(3):
            speak(family, None, "missed")
        family.say(f"score {hero}")
        offers.append(top(family) == PracticeOffer("Maya"))
    assert offers == [True, False, False] and len(family.game.tokens) == 3


def test_a_game_that_cannot_learn_says_so():
    family = Family(1)
    assert "needs a microphone" in family.say("say it after me") and not family.conversation.state.asides
