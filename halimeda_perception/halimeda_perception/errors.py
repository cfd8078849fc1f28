"""The error that users are meant to read."""


class HalimedaError(Exception):
    """A fault in the user's input or set-up. Its message names the cause; commands print no traceback."""
