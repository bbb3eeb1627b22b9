"""What a claim does to earlier clauses, as entries: it ends them, puts them in doubt, or corrects them."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from msgspec.structs import replace

from memlab.extractor import amended
from memlab.ledger.core import drafts
from memlab.ledger.core.answers import Ingested
from memlab.ledger.core.drafts import When
from memlab.ledger.core.entries import Fact
from memlab.ledger.core.instants import Edge, edge_of
from memlab.ledger.core.resolver import believed
from memlab.ledger.ingest.clauses import details_of, is_same, quoted_around
from memlab.ledger.ingest.stored import Stored
from memlab.ledger.ingest.turns import Said, Step, is_spoken_correction, reading_of, stored_turns
from memlab.ledger.storage.log import Log
from memlab.ledger.writer import append
from memlab.temporal import Bound, Claim, Ended
from memlab.temporal.micros import micros_of


class Links:
    """A link is written even where the dates leave it no effect, so that the entries show all that was linked."""

    def __init__(self, log: Log, stored: Stored, observer: str | None, counts: Ingested) -> None:
        self._log, self._stored, self._observer, self._counts = log, stored, observer, counts

    def end(self, step: Step, claim: Claim) -> bool:
        """Whether anything was written."""
        links = [(ended, ended.end) for ended in claim.ends]
        links += [(ended, replace(ended.end, value=None, latest=None)) for ended in claim.likely_ends]
        written = [
            self._end(step, claim, fact, ends, end) for link, end in links for fact, ends in self._of(step, link)
        ]
        return any(written)

    def correct(self, step: Step, claim: Claim) -> Iterator[tuple[Fact, Said]]:
        """Each correction, new or stored already, with the turn that it puts right."""
        said = step.said
        details = details_of(said, quoted_around(said.text, claim.span), self._observer)
        details["source"] = said.source_of_correction
        for link in claim.corrects:
            for slip in stored_turns(self._stored.under(said.subject, f"{link.id}/")):
                for fact, _ in list(self._of(step, link))[:1]:
                    words = said.text[slice(*claim.span)]
                    text = amended(link.text, words)
                    dated = reading_of(replace(slip, text=text)).claims if text else [claim]
                    dates = _dates_of(next((each for each in dated if each.dated), None))
                    entry = drafts.correction(fact, text or words, micros_of(said.at), dates)
                    entry = drafts.with_details(entry, **details)
                    is_stored = is_spoken_correction(fact) and fact.evidence == entry.evidence
                    if not (is_stored and is_same(fact.opens, entry.opens)) and fact.recorded <= micros_of(said.at):
                        fact = append(self._log, entry, micros_of(said.at), fact)
                    if is_spoken_correction(fact):
                        yield fact, slip

    def _of(self, step: Step, link: Ended) -> Iterator[tuple[Fact, list[Fact]]]:
        """The facts of a linked clause, each with the ends that it has."""
        entries = self._stored.under(step.said.subject, f"{link.id}/{link.span[0]}.")
        for fact in believed(entry for entry in entries if entry.act != "end"):
            yield fact, [entry for entry in entries if entry.act == "end" and entry.root == fact.family]

    def _end(self, step: Step, claim: Claim, fact: Fact, ends: list[Fact], end: Bound) -> bool:
        said, told = step.said, micros_of(step.said.at)
        details = details_of(said, quoted_around(said.text, claim.span), self._observer)
        entry = replace(drafts.amendment("end", fact), closes=_closing(fact, end, said.at))
        own = [each for each in ends if step.corrects and each.evidence == details["evidence"]]
        others = [each for each in ends if each not in own and (entry.may_have_ended or not each.may_have_ended)]
        if any(each.recorded <= told for each in others) or (own and is_same(own[-1].closes, entry.closes)):
            return False
        causes = self._stored.under(said.subject, f"{said.key}/{claim.span[0]}.")
        details["parents"] = [cause.id for cause in causes[:1]]
        entry = append(self._log, drafts.with_details(entry, **details), told, fact)
        self._counts.endings += not (own or entry.may_have_ended)
        # The last known end stands. So this one must be known after the one that it corrects and, if it is sure, as
        # late as one from a later part of the log that came in first.
        later = [each for each in ends if each.rank > told and not entry.may_have_ended]
        for known in sorted({each.rank + (each in own) for each in own + later}):
            append(self._log, replace(entry), known, fact)
        return True


def _dates_of(claim: Claim | None) -> dict[str, When | None]:
    bounds = {"valid_from": claim.start, "valid_to": claim.end} if claim else {}
    return {name: bound for name, bound in bounds.items() if bound or name == "valid_from"}


def _closing(fact: Fact, end: Bound, said_at: datetime) -> Edge:
    """An end with no date lies after the fact was said to hold. One before a dated start is taken as having none."""
    held_at = fact.recorded_at
    if (
        end.value
        and fact.kind != "plan"
        and fact.opens.dated
        and micros_of(end.latest or end.value) <= fact.opens.earliest
    ):
        end = Bound(None, held_at, said_at, "unknown", "tense")
    is_open = end.earliest is None or (end.value is None and end.earliest <= held_at)
    is_later = end.latest is None or held_at < (end.value or end.latest)
    return edge_of(replace(end, earliest=held_at + timedelta.resolution) if is_open and is_later else end, "valid_to")
