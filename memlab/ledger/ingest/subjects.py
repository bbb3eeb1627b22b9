"""Whose a turn is. Where a log does not say, its subject is made up, and another person's log may get the same."""

from collections import defaultdict
from collections.abc import Callable

from memlab.errors import InputError
from memlab.ledger.core.checks import name_of, storable
from memlab.ledger.core.entries import ASSISTANTS, ROLES
from memlab.ledger.ingest.turns import Said
from memlab.sources.logs.formats import notes
from memlab.sources.logs.transcript import ONE_ACCOUNT, PART_NUMBER
from memlab.temporal import Turn


class Subjects:
    def __init__(self) -> None:
        self._made_up: dict[str | None, set[str]] = defaultdict(set)
        self._exports: set[str | None] = set()

    def of(self, turn: Turn, file: str | None, account: str | None) -> str:
        """`file` is the name that the turn's file gives to a conversation with no id."""
        speaker = None if (turn.speaker or "").casefold() in ROLES else turn.speaker
        subject = turn.user or "/".join(filter(None, (turn.conversation, speaker))) or "user"
        subject = name_of(storable(subject), f"the owner of message {turn.id}")
        if turn.user == ONE_ACCOUNT:
            self._made_up[None].add(subject)
            self._exports.add(account or (file and PART_NUMBER.sub("", file)))
        elif _is_a_note(turn):
            self._made_up[notes.OWNER].add(subject)
        elif file and not turn.user and (turn.conversation == file or _is_row_number(turn)):
            self._made_up[turn.conversation].add(subject)
        return subject

    def check(self, compare: Callable[[str], tuple[list[Said], list[tuple[Said, Said | None]]]]) -> None:
        """Refuse to mix two people. `compare` gives a subject's stored turns, and the arrivals with their matches."""
        if len(self._exports) > 1:
            raise InputError(
                "the log holds several exports, and nothing shows that they are one person's: "
                "ingest each with its own --subject NAME, or all with one"
            )
        for subjects in self._made_up.values():
            compared = [compare(subject) for subject in sorted(subjects)]
            stored = [old for turns, _ in compared for old in turns if _is_personal(old)]
            pairs = [pair for _, pairs in compared for pair in pairs]
            theirs, ours = ({said.account for said in turns} - {None} for turns in (stored, [s for s, _ in pairs]))
            is_same = theirs & ours if theirs and ours else any(old and _is_personal(old) for _, old in pairs)
            if stored and not is_same:
                raise InputError(
                    f"the log names no user, and nothing shows that it is from the same person as the stored subject "
                    f"{stored[0].subject!r}: pass --subject with that name if it is, and with another name if not"
                )


def _is_a_note(turn: Turn) -> bool:
    return turn.user == notes.OWNER and turn.id.startswith(f"{turn.conversation}:")


def _is_row_number(turn: Turn) -> bool:
    return (turn.conversation or "").isdigit() and turn.id.startswith(f"{turn.conversation}.")


def _is_personal(said: Said) -> bool:
    """An assistant greets everybody alike."""
    return (said.speaker or "").casefold() not in ASSISTANTS
