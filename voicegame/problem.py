"""The one error that users see."""


class Problem(Exception):
    """Something a user can mend. The message is one line that names the cause and the remedy."""
