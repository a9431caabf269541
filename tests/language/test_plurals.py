import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.language.plurals import plural_of

NAMES = (
    "Lucy/Lucys, Mary/Marys, Henry/Henrys, Aunt Sally/Aunt Sallys, Anna-Lily/Anna-Lilys, Rocky/Rockys, Goofy/Goofys, "
    "Bluey/Blueys, James/Jameses, Rex/Rexes, Zach/Zachs, Mitch/Mitches, Mickey Mouse/Mickey Mouses, "
    "Mother Goose/Mother Gooses, Iron Man/Iron Mans, Spider-Man/Spider-Mans, Batman/Batmans, Marty McFly/Marty McFlys, "
    "Dr. Strange/Dr. Stranges, Socks/Socks, R2/R2s, 🐉/🐉"
)
NOUNS = (
    "Bunny/Bunnies, Puppy/Puppies, Mommy/Mommies, Tooth Fairy/Tooth Fairies, Butterfly/Butterflies, "
    "Strawberry/Strawberries, Sea-Pony/Sea-Ponies, Monkey/Monkeys, Fox/Foxes, Princess/Princesses, Witch/Witches, "
    "Goldfish/Goldfish, Sheep/Sheep, Mouse/Mice, Field Mouse/Field Mice, Big Bad Wolf/Big Bad Wolves, "
    "Snowman/Snowmen, Gingerbread Man/Gingerbread Men, Queen of Hearts/Queens of Hearts, Hippo/Hippos"
)


@pytest.mark.parametrize("pair", NAMES.split(", "))
def test_a_name_keeps_its_spelling(pair):
    name, plural = pair.split("/")
    assert plural_of(name) == plural


@pytest.mark.parametrize("pair", NOUNS.split(", "))
def test_a_common_noun_has_its_own_plural(pair):
    noun, plural = pair.split("/")
    assert plural_of(noun) == plural


@given(st.text(min_size=1))
def test_any_plural_begins_as_its_name_does(name):
    assert plural_of(name)[0] == name[0]
