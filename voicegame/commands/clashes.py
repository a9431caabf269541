"""Names that a theme can't use."""

from voicegame.commands.command import REFERENCES, Command, Pick, Verb
from voicegame.commands.moment import Expect
from voicegame.commands.notation import plain_verb
from voicegame.commands.parser import Parser
from voicegame.commands.wordings import wordings
from voicegame.language.words import number_in, words_of
from voicegame.themes.theme import Theme

UNINVITED = REFERENCES | {Verb.FEEL}  # a hero called Yahtzee takes the word over, and the game still works


def clashing_names(theme: Theme) -> list[str]:
    """The names and nicknames that can't be told from a command that the narrator invites, or from each other."""
    parser = Parser(theme)
    invited = {
        words_of(" ".join(each.words))
        for each in wordings().commands
        if each.usual and each.command.verb not in UNINVITED
    }
    invited |= {words_of(plain_verb(verb)) for verb in set(Verb) - UNINVITED} | set(wordings().no_names)

    def clashes(name: str, face: int) -> bool:
        words = words_of(name)
        if words in invited or all(number_in(word) is not None for word in words):
            return True
        return any(
            parser.parse_spoken(f"{plain_verb(verb)} {name}", Expect.CHOICE) != Command(verb, (Pick(face),))
            for verb in (Verb.KEEP, Verb.SCORE, Verb.REROLL)
        )

    heroes = enumerate(theme.heroes)
    return [name for face, hero in heroes for name in (hero.name, *hero.nicknames) if clashes(name, face)]


def borrowed_plurals(theme: Theme) -> list[str]:
    """With a Cat and a Cats, the narrator's "two Cats" could mean either."""
    called = [{words_of(name) for name in (hero.name, hero.plural, *hero.nicknames)} for hero in theme.heroes]
    return [hero.plural for hero in theme.heroes if sum(words_of(hero.plural) in names for names in called) > 1]
