"""`memlab explain`: show how a text is read."""

from collections.abc import Iterator
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

from memlab.cli.options import TextOptions
from memlab.cli.signatures import Argument, Option
from memlab.cli.terminal import notice, print_json, printable

if TYPE_CHECKING:
    from memlab.temporal import Bound, Claim

_NO_END = {"event": "none: an event stays true", "state": "open"}
_BASES = {
    "explicit": "stated outright",
    "relative": "counted from the message",
    "anchor": "counted from another event",
    "tense": "by tense alone",
}


def explain(
    text: Annotated[str, Argument(metavar="TEXT", help="What was said.")],
    options: TextOptions,
    at: Annotated[str | None, Option(metavar="TIME", help="When it was said, such as 2026-01-19T09:30+01:00.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the claims as JSON.")] = False,
) -> None:
    """Show how a text is read: each clause's phrase, tense, rule, bounds and windows, and the rules that fired.

    Example: memlab explain "I left Northwind Labs last month" --at 2026-01-19
    """
    from memlab.extractor import language_of, reasons_in, resolve, watched
    from memlab.sources.times.options import time_given
    from memlab.temporal.calendar import date_order_named, zone_named

    zone, order = zone_named(options.tz) if options.tz else None, date_order_named(options.date_order)
    said_at = time_given(at, "--at", zone, order=order, past=True) if at else None
    with watched() as decisions:
        claims = resolve(text, said_at, every_clause=True, **vars(options))
    if as_json:
        print_json([claim.to_json() for claim in claims])
    else:
        print("\n\n".join("\n".join(_lines(text, claim)) for claim in claims) or "Nothing here is dated.")
        if reasons := reasons_in(decisions):
            print("\nContext rules that fired")
        for words, outcome, rule in reasons:
            print(f'  "{printable(words)}" -> {outcome}' + (f" ({rule})" if rule else ""))
    if said_at is None and any(claim.unresolved for claim in claims):
        notice("pass --at TIME to say when this was said")
    if options.language is None and language_of(text) is None:
        notice("this is in a language that memlab does not read, so only a full date in figures can be dated")


def _lines(text: str, claim: "Claim") -> Iterator[str]:
    yield printable(text[slice(*claim.span)])
    rows = {
        "phrase": claim.phrase,
        "rule": claim.rule,
        "tense": claim.tense,
        "claim": f"{claim.kind}, {claim.status}" + ("" if claim.asserted else ", not asserted"),
        "valid_from": _bound(claim.start) if claim.start else "unknown",
        "valid_to": _bound(claim.end) if claim.end else _NO_END[claim.kind],
        "unresolved": claim.unresolved,
    }
    yield from (f"  {name:<12}{printable(value)}" for name, value in rows.items() if value)


def _bound(bound: "Bound") -> str:
    earliest, latest, basis = _shown(bound.earliest), _shown(bound.latest), _BASES[bound.basis]
    window = f"[{earliest}, {latest})"
    if bound.value is None:
        return f"no date, within {window}; {basis}"
    return f"{_shown(bound.value)}, within {window}; precision {bound.precision}, {basis}"


def _shown(moment: datetime | None) -> str:
    if moment is None:
        return "..."
    return moment.isoformat()[:19].removesuffix(":00").removesuffix("T00:00").replace("T", " ")
