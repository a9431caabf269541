"""Telling the family's own dice by tapping their pictures."""

from voicegame.commands.command import Command, Pick, Verb, switch
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.real_dice.taking_back import called_places
from voicegame.rules.dice import DICE
from voicegame.table.match import Table
from voicegame.themes.theme import Theme
from voicegame.views.board.scenes.scene import Die, Icon, Option

BACK = Option("back", Command(Verb.FREE), label="Back", name="Back, one die", pictures=(Icon("undo"),))


def own_dice_switch(now: Conversation) -> Option:
    on = now.rules.real_dice
    command = switch("real_dice", not on)
    return Option("extra", command, label="Own dice", pictures=(Icon("cup"),), chosen=on, key="own dice")


def called_dice(table: Table) -> tuple[Die, ...]:
    """The kept ones, those told so far, and a blank for each that is still to be told."""
    told, kept = called_places(table), table.set_aside if table.cup and table.cup.filled else frozenset()
    return tuple(
        Die(told[at], command=Command(Verb.FREE, number=at + 1))
        if at in told
        else Die(table.game.dice[at], held=True)
        if at in kept
        else Die(None)
        for at in range(DICE)
    )


def faces_to_tell(theme: Theme) -> tuple[Option, ...]:
    return tuple(
        Option(
            "face", Command(Verb.ROLLED, (Pick(face),)), face, name=f"I rolled {hero.name}", pictures=(Icon(hero=face),)
        )
        for face, hero in enumerate(theme.heroes)
    )


def way_back(table: Table) -> tuple[Option, ...]:
    """It is there after the fifth die too."""
    return (BACK,) if table.cup and (table.cup.called or table.cup.last_call) else ()
