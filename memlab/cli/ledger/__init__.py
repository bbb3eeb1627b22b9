"""`memlab ledger`: its list of commands."""

from memlab.cli.ledger import reads, writes
from memlab.cli.signatures import InOrder, command_of

_READS = (reads.ask, reads.as_of, reads.history, reads.changes, reads.subjects)
_WRITES = (writes.assert_, writes.evolve, writes.correct, writes.end, writes.retract, writes.erase)
_UPKEEP = (writes.export, writes.import_, writes.rebuild, writes.grant)
_SUMMARY = "Keep facts on three clocks, and ask what was true, believed or stored when."
_COMMANDS = [command_of(each) for each in (writes.ingest, *_READS, *_WRITES, *_UPKEEP)]
ledger = InOrder("ledger", _COMMANDS, help=_SUMMARY, short_help=_SUMMARY)
