from datetime import datetime

from memlab.suite import Event


class MyStore:
    def __init__(self) -> None:
        self.log: list[Event] = []

    def write(self, event: Event) -> None:
        self.log.append(event)

    def current(self, subject: str, key: str, now: datetime) -> str | None:
        return self.value_at(subject, key, now, now)

    def value_at(self, subject: str, key: str, valid_at: datetime, now: datetime) -> str | None:
        return self.as_known(subject, key, valid_at, now)

    def as_known(self, subject: str, key: str, valid_at: datetime, known_at: datetime) -> str | None:
        known = [e for e in self.log if (e.subject, e.key) == (subject, key) and e.recorded_at <= known_at]
        withdrawn = {e.target for e in known}
        standing = [e for e in known if e.id not in withdrawn and e.act != "retract"]
        holding = [e for e in standing if e.valid_from <= valid_at and (e.valid_to is None or valid_at < e.valid_to)]
        return max(holding, key=lambda e: e.valid_from).value if holding else None
