"""The one error that a user is meant to see."""


class UsageError(Exception):
    """A wrong path, URL, pack or weight file. The message is one line that names the cause."""
