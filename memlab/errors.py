"""The errors that memlab raises on purpose. The command line prints them without a traceback."""


class MemlabError(Exception):
    """Something that the user can put right. The message says what and how."""


class InputError(MemlabError, ValueError):
    """Bad input or usage. The message names the file, the row, the field and the fix, as far as they are known."""
