"""One message of a conversation."""

from datetime import datetime, tzinfo
from typing import Any

from msgspec import Struct

from memlab.temporal.calendar import DateOrder


class Turn(Struct, frozen=True, gc=False):
    """`recorded_at` is in the speaker's zone, or in UTC where `zone_known` is false.

    Its zone is UNKNOWN_ZONE where the source gave only the instant, so that the speaker's day is in doubt.

    `user` is the account that the source says the message belongs to. `extra` holds the source's other keys.
    `own_id` is false where the source gives no id, so that `id` is only the message's place in it.
    `date_order` is the order of day and month that the source's own timestamps show.
    `export` tells apart the exports that name no user, since each may be another person's.
    `language` is the code of the language to read it in, where that is not to be told from its words.
    `zone` is the speaker's, where there is no `recorded_at` to carry it.
    """

    id: str
    text: str
    recorded_at: datetime | None
    conversation: str | None = None
    speaker: str | None = None
    user: str | None = None
    zone_known: bool = False
    extra: dict[str, Any] | None = None
    own_id: bool = True
    date_order: DateOrder | None = None
    export: str | None = None
    language: str | None = None
    zone: tzinfo | None = None

    @property
    def owner(self) -> tuple[str | None, str | None]:
        """Whose earlier words may anchor or be ended by this turn."""
        return (self.conversation if self.user is None else self.export or self.user, self.speaker)
