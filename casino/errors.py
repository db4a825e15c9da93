"""The error that a command shows as one line, before it exits with status 2."""


class CannotStart(Exception):
    """Something on this machine is in the way. The message is one line that says what to do."""
