"""`nlp.add_pipe("memlab")`. spaCy imports this module for every pipeline, so the extractor loads only on use."""

from datetime import datetime
from typing import TYPE_CHECKING

from spacy.language import Language
from spacy.tokens import Doc, Span

if TYPE_CHECKING:
    from memlab.temporal import Claim

SPANS_KEY = "memlab"

# A Doc is saved, and sent between processes, as msgpack. So it keeps plain values, behind getters.
_RECORDED_AT, _CLAIMS = "memlab.recorded_at", "memlab.claims"


class DateReader:
    """Reads `doc.text` as said at `doc._.recorded_at`. With no time, relative phrases stay unresolved."""

    def __init__(self, *, tz: str | None, every_clause: bool, date_order: str | None, language: str | None) -> None:
        from memlab.extractor import language_named
        from memlab.sources.logs.log import origin_of

        self._language = language_named(language)
        self._origin, self._every_clause = origin_of(tz, date_order, None), every_clause
        Doc.set_extension("recorded_at", getter=_recorded_at, setter=_set_recorded_at, force=True)
        Doc.set_extension("claims", getter=_claims, force=True)
        Doc.set_extension("dated_text", default=None, force=True)
        Span.set_extension("claim", getter=_claim_of, force=True)

    def __call__(self, doc: Doc) -> Doc:
        import msgspec

        from memlab.extractor import read_message
        from memlab.sources.logs.habits import with_habits

        origin = with_habits(self._origin, [doc._.recorded_at], [doc._.recorded_at])
        said_at, _ = origin.placed(doc._.recorded_at, "recorded_at")
        reading = read_message(
            doc.text,
            said_at,
            every_clause=self._every_clause,
            date_order=origin.date_order,
            language=self._language,
            zone=origin.zone,
        )
        doc.user_data[_CLAIMS] = msgspec.json.encode(reading.claims)
        doc._.dated_text = reading.dated_text
        doc.spans[SPANS_KEY] = [span for claim in reading.claims if (span := _phrase(doc, claim)) is not None]
        return doc


@Language.factory(
    "memlab",
    default_config={"tz": None, "every_clause": False, "date_order": None, "language": None},
    assigns=["doc.spans", "doc._.claims", "doc._.dated_text", "span._.claim"],
)
def make_component(
    nlp: Language, name: str, tz: str | None, every_clause: bool, date_order: str | None, language: str | None
) -> DateReader:
    return DateReader(tz=tz, every_clause=every_clause, date_order=date_order, language=language)


def _set_recorded_at(doc: Doc, time: object) -> None:
    is_datetime = isinstance(time, datetime)
    zone = getattr(time.tzinfo, "key", None) if isinstance(time, datetime) else None
    doc.user_data[_RECORDED_AT] = (time.isoformat() if hasattr(time, "isoformat") else time, is_datetime, zone)


def _recorded_at(doc: Doc) -> object:
    from memlab.temporal.calendar import zone_named

    time, is_datetime, zone = doc.user_data.get(_RECORDED_AT, (None, False, None))
    if not is_datetime:
        return time
    return datetime.fromisoformat(time).astimezone(zone_named(zone)) if zone else datetime.fromisoformat(time)


def _claims(doc: Doc) -> "list[Claim]":
    import msgspec

    from memlab.temporal import Claim

    return msgspec.json.decode(doc.user_data.get(_CLAIMS, b"[]"), type=list[Claim])


def _phrase(doc: Doc, claim: "Claim") -> Span | None:
    return claim.phrase_span and doc.char_span(*claim.phrase_span, label=claim.rule, alignment_mode="expand")


def _claim_of(span: Span) -> "Claim | None":
    return next((claim for claim in _claims(span.doc) if _phrase(span.doc, claim) == span), None)
