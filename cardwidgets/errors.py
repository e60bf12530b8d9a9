"""The error that users are meant to read."""


class UserError(ValueError):
    """Bad input or a failing machine. The message is one translated line that names the cause."""
