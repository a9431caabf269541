"""What a start does when the game is running already."""

from voicegame.problem import Notice
from voicegame.storage.single_copy import SingleCopy


def show_running_game(copy: SingleCopy) -> bool:
    """Bring up the other copy's board. False when there is none, and this copy should play."""
    if copy.other and copy.other.board:
        from voicegame.views.board.browser import open_in_browser

        open_in_browser(copy.other.board)
        print(f"The game is running already. Its picture board is at {copy.other.board}")
        return True
    if copy.other and copy.other.board_is_coming:
        print("The game is starting already, in another window. Its picture board will open by itself.")
        return True
    return False


def notices_about(copy: SingleCopy) -> list[Notice]:
    if copy.ended_a_suspended_copy:
        return [Notice("A copy of the game had been suspended with Ctrl-Z. I closed it, and nothing is lost.")]
    if copy.other is None:
        return []
    where = f" (process {copy.other.process})" if copy.other.process else ""
    words = (
        "Another copy of the game is running{}, so this one won't be saved. To save, close the other and start again."
    )
    return [Notice(words.format(where), words.format(""))]
