"""The two failures that are told to the user as a message. Any other exception is a bug."""


class InputError(Exception):
    """A file, option or value is wrong. `str()` is the whole message, and the exit status is 2."""


class RunError(Exception):
    """Good input could not be carried out. `str()` is the whole message; the exit status is 1."""
