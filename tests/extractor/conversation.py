from datetime import datetime

import memlab


def said(*turns, every_clause=True):
    """Each turn is (ISO time, text), or (ISO time, text, speaker). Their ids count from "0"."""
    messages = [
        {"id": str(number), "recorded_at": at, "text": text, "speaker": speaker[0] if speaker else "user"}
        for number, (at, text, *speaker) in enumerate(turns)
    ]
    return list(memlab.resolve_messages(messages, tz="UTC", every_clause=every_clause))


def day(moment: datetime | None):
    return moment and moment.date().isoformat()
