"""The errors that memlab raises on purpose. The command line prints them without a traceback."""

from memlab._system.passwords import hide_passwords


class MemlabError(Exception):
    """Something that the user can put right. The message says what and how, and holds no password."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(hide_passwords(each) if isinstance(each, str) else each for each in args))


class InputError(MemlabError, ValueError):
    """Bad input or usage. The message names the file, the row, the field and the fix, as far as they are known."""


class MissingExtra(MemlabError):
    def __init__(self, work: str, extra: str) -> None:
        super().__init__(work, extra)

    def __str__(self) -> str:
        work, extra = self.args
        return f"{work} needs the {extra} extra: in memlab's checkout, run pip install '.[{extra}]'"


class Unwritable(MemlabError):
    """A store that cannot be written safely. The message says why."""
