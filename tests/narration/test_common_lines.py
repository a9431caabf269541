from rigs.running import only, type_game
from voicegame.language.sentences import sentences
from voicegame.narration.common_lines import common_lines


def test_they_begin_with_all_that_a_first_start_says_and_go_on_with_the_game(tmp_path):
    greeting = [line for said in only(type_game(tmp_path, []).events, "said") for line in sentences(said["text"])]
    lines = common_lines(150)
    assert greeting and set(greeting) <= set(lines[:30])
    assert len(set(lines)) == 150 and {"One!", "Two!"} <= set(lines)
