class CannotStart(Exception):
    """Something on this machine is in the way. The message is one line that says what to do."""
