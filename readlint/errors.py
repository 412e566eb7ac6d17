"""The errors that users are meant to read."""


class ReadlintError(Exception):
    """Bad input, usage or configuration. The message is one line that names the cause."""
