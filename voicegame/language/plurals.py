"""The plural of whatever a hero is called: two Bunnies, but two Lucys."""

import re

# Any other word that ends like these is taken for a name, and a name keeps its spelling.
_NOUNS_IN_Y = re.compile(
    r"aunty|baby|buddy|daddy|family|granny|lady|mammy|mommy|mummy|nanny|pappy"
    r"|birdy|budgy|bunny|canary|doggy|ducky|filly|froggy|guppy|horsy|husky|kitty|piggy|pony|puppy|wallaby"
    r"|(?:butter|dragon|fire|horse|house|may)?fly|\w*berry|candy|cherry|jelly|lolly|pansy|pastry"
    r"|army|battery|body|buggy|city|dinghy|dolly|enemy|fairy|ferry|galaxy|lorry|party|spy|teddy|trophy"
)
_UNCHANGING = ("bison", "deer", "moose", "reindeer", "sheep")
_ALREADY_PLURAL = re.compile(r"(fish|[bdfgklmnprtw]s)$")  # Socks
_CH_SAID_AS_K = ("enoch", "loch", "monarch", "stomach", "tech", "zach")
_IRREGULAR = {
    "calf": "calves",
    "child": "children",
    "elf": "elves",
    "fireman": "firemen",
    "foot": "feet",
    "goose": "geese",
    "hero": "heroes",
    "leaf": "leaves",
    "man": "men",
    "mouse": "mice",
    "ox": "oxen",
    "policeman": "policemen",
    "potato": "potatoes",
    "snowman": "snowmen",
    "superhero": "superheroes",
    "tomato": "tomatoes",
    "tooth": "teeth",
    "volcano": "volcanoes",
    "werewolf": "werewolves",
    "wolf": "wolves",
    "woman": "women",
}
# After one of these a noun is still a noun (Field Mice). After another word it is a surname (Mickey Mouses).
_DESCRIBING = re.compile(
    r"the|big|bad|little|tiny|baby|old|wild|silly|happy|sweet|magic|super|gingerbread|christmas"
    r"|black|blue|brown|green|gr[ae]y|pink|red|white|yellow|arctic|canada|country|field|house|maple|musk|snow|town|wood"
)


def plural_of(name: str) -> str:
    """A guess; a theme file can overrule it."""
    head, joint, tail = name.partition(" of ")  # Queens of Hearts
    return _plural(head) + joint + tail


def _plural(name: str) -> str:
    *before, word = re.split(r"[ -]", name.lower())
    if not word[-1:].isalnum() or word in _UNCHANGING or _ALREADY_PLURAL.search(word):
        return name
    if word in _IRREGULAR and (not before or _DESCRIBING.fullmatch(before[-1])):
        return name[: len(name) - len(word) + 1] + _IRREGULAR[word][1:]
    if _NOUNS_IN_Y.fullmatch(word):
        return f"{name[:-1]}ies"
    hisses = word.endswith(("s", "x", "z", "ch", "sh")) and word not in _CH_SAID_AS_K
    return name + ("es" if hisses else "s")
