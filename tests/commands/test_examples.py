import random

from voicegame.commands.examples import MOST_EXAMPLES, MOST_OF_ONE, Example, with_example


def test_examples_stay_within_their_limits_and_the_oldest_make_room():
    chance = random.Random(1)
    for commands in (3, 25, 200):
        examples, every = (), []
        for number in range(300):
            every.append(Example(f"command {chance.randrange(commands)}", str(number).encode()))
            examples = with_example(examples, every[-1])
            assert len(examples) <= MOST_EXAMPLES and examples[-1] == every[-1]
        for words in {each.words for each in examples}:
            kept, given = ([each for each in found if each.words == words] for found in (examples, every))
            assert len(kept) <= MOST_OF_ONE and kept == given[-len(kept) :]
        assert commands > MOST_EXAMPLES or {each.words for each in examples} == {each.words for each in every}
