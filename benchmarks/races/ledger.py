"""The ledger beside its peers, at scale, on PostgreSQL, and from a log to an answer. Times are per call or fact."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from operator import itemgetter
from pathlib import Path
from secrets import token_hex

from benchmarks.harness import MEMLAB, Bench, Result, Timing, timed
from benchmarks.ledger_peers import Memlab, Memware, Minigraf, Move, Store
from benchmarks.make_log import write_log
from memlab import Ledger

START = datetime(1990, 1, 1, tzinfo=UTC)
VERSIONS, ROUNDS, READS, BATCH = 10, 5, 2000, 10_000
QUESTIONS = (
    "Where do I work now?",
    "What did I paint in June 2024?",
    "When did I go camping with my family?",
    "What changed in March 2024?",
    "What is my favourite book?",
)
# A question about "me" is refused where it fits several subjects.
ABOUT_ANYONE = (
    "Who works at a school now?",
    "Who painted in June 2024?",
    "Who went camping with family?",
    "What changed in March 2024?",
    "Who has a favourite book?",
)


def run(bench: Bench) -> Iterator[Result]:
    yield from _beside_peers(bench)
    yield from _at_scale(bench, "SQLite", lambda: Memlab(bench.scratch / token_hex(4)), 100_000)
    yield from _from_conversation(bench, "SQLite", str(bench.scratch / "chat.db"))
    yield from _as_it_goes_on(bench, "SQLite", str(bench.scratch / "long.db"), bench.sized(100_000))
    if url := bench.postgres:

        def new_tenant() -> Store:
            return Memlab(url, tenant=token_hex(4))

        writes, reads, batches = _round(new_tenant, _moves(bench.sized(200), VERSIONS), bench.seed)
        yield Result("PostgreSQL ledger: point read", Timing(reads))
        yield Result("PostgreSQL ledger: single write", Timing(writes))
        yield Result("PostgreSQL ledger: fact in a batch", Timing(batches))
        # A million facts take several minutes to load here: `--scale 5` has them.
        yield from _at_scale(bench, "PostgreSQL", new_tenant, 20_000)
        yield from _from_conversation(bench, "PostgreSQL", url)
        yield from _as_it_goes_on(bench, "PostgreSQL", url, bench.sized(20_000))


def _beside_peers(bench: Bench) -> Iterator[Result]:
    moves, paths = _moves(bench.sized(200), VERSIONS), (bench.scratch / f"store-{number}" for number in count())
    kinds: dict[str, Callable[[Path], Store]] = {
        "memlab": Memlab,
        "synced": partial(Memlab, fsync=True),
        "memware": Memware,
        "minigraf": Minigraf,
    }
    rounds: dict[str, list[tuple[float, float, float]]] = {name: [] for name in kinds}
    for _ in range(ROUNDS):
        for name, kind in kinds.items():
            rounds[name].append(_round(lambda kind=kind: kind(next(paths)), moves, bench.seed))
    write, read, batch = ({name: Timing(min(r[n] for r in rounds[name])) for name in kinds} for n in range(3))
    reader = min(("memware", "minigraf"), key=lambda name: read[name].seconds)
    yield Result("ledger: point read", read["memlab"], reader, read[reader], 2)
    yield Result("ledger: single write", write["memlab"], "memware", write["memware"], 1)
    yield Result("ledger: fact in a batch", batch["memlab"], "memware", batch["memware"], 5)
    yield Result("ledger, `fsync`: single write", write["synced"], "minigraf", write["minigraf"], 1)
    yield Result("ledger, `fsync`: fact in a batch", batch["synced"], "minigraf's single write", write["minigraf"], 5)
    yield Result("ledger, `fsync`: fact in a batch", batch["synced"], "minigraf's own batch", batch["minigraf"], 5)


def _round(new_store: Callable[[], Store], moves: Sequence[Move], seed: int) -> tuple[float, float, float]:
    """The time of a single write, of a read, and of a fact in a batch."""
    single, batched = new_store(), new_store()
    began = time.perf_counter()
    for move in moves:
        single.put(*move)
    written = time.perf_counter()
    batched.put_all(moves)
    done = time.perf_counter()
    return (written - began) / len(moves), _read_time(single, moves, seed), (done - written) / len(moves)


def _at_scale(bench: Bench, backend: str, new_store: Callable[[], Store], crowd: int) -> Iterator[Result]:
    def reading(people: int, versions: int) -> Timing:
        store, moves = new_store(), sorted(_moves(people, versions), key=itemgetter(0))
        for first in range(0, len(moves), BATCH):
            store.put_all(moves[first : first + BATCH])
        return Timing(min(_read_time(store, moves, bench.seed + number) for number in range(ROUNDS)))

    few, many, versions = bench.sized(1000), bench.sized(crowd), bench.sized(10_000)
    beside = f"among {few * VERSIONS:,}", reading(few, VERSIONS)
    yield Result(f"{backend} ledger: read among {many * VERSIONS:,} facts", reading(many, VERSIONS), *beside)
    yield Result(f"{backend} ledger: read of a key with {versions:,} versions", reading(1, versions), *beside)


def _from_conversation(bench: Bench, backend: str, database: str) -> Iterator[Result]:
    turns, tenant = bench.sized(20_000), token_hex(4)
    log = write_log(bench.scratch / "log.jsonl", bench.text, turns, seed=bench.seed)
    ingest = [*MEMLAB, "ledger", "ingest", database, log, "--tenant", tenant]
    yield Result(f"{backend} ledger: `ingest`, {turns:,} turns", timed(ingest))
    yield Result(f"{backend} ledger: the same `ingest` again", timed(ingest))
    with Ledger(database, tenant=tenant) as ledger:
        for whose, subject in (("one speaker's", ledger.entities()[0]), ("all those", None)):
            ledger.recall(ABOUT_ANYONE[0])
            began = time.perf_counter()
            for question in QUESTIONS if subject else ABOUT_ANYONE:
                ledger.recall(question, subject=subject)
            seconds = (time.perf_counter() - began) / len(QUESTIONS)
            yield Result(f"{backend} ledger: `recall` in {whose} turns", Timing(seconds))


def _as_it_goes_on(bench: Bench, backend: str, database: str, turns: int) -> Iterator[Result]:
    """One person's long conversation with an assistant."""
    lines, tenant = [line for line in bench.text.read_text("utf-8").splitlines() if line.strip()], token_hex(4)

    def turn(number: int) -> dict[str, object]:
        at, speaker = (
            datetime(2022, 1, 1, tzinfo=UTC) + number * timedelta(minutes=20),
            ("user", "assistant")[number % 2],
        )
        return {"user_id": "ada", "speaker": speaker, "text": lines[number % len(lines)], "recorded_at": at}

    def seconds_of(call: Callable[[], object]) -> float:
        began = time.perf_counter()
        call()
        return time.perf_counter() - began

    with Ledger(database, tenant=tenant) as ledger:
        ledger.ingest(map(turn, range(turns)), jobs=None)
    with Ledger(database, tenant=tenant) as ledger:
        adding = sorted(seconds_of(partial(ledger.ingest, [turn(turns + number)])) for number in range(200))
        asking = sorted(seconds_of(partial(ledger.recall, question, subject="ada")) for question in QUESTIONS * 5)
    for name, times in (("one more turn after", adding), ("`recall` among", asking)):
        yield Result(f"{backend} ledger: {name} {turns:,} turns, the median", Timing(times[len(times) // 2]))
        yield Result(f"{backend} ledger: {name} {turns:,} turns, the slowest tenth", Timing(times[-len(times) // 10]))


def _moves(people: int, versions: int) -> list[Move]:
    return [(f"p{who}", f"city{n}", START + timedelta(days=n)) for n in range(versions) for who in range(people)]


def _read_time(store: Store, moves: Sequence[Move], seed: int) -> float:
    asked = [
        (who, city, start + timedelta(hours=1)) for who, city, start in random.Random(seed).choices(moves, k=READS)
    ]
    began = time.perf_counter()
    answers = [store.get(who, at) for who, _, at in asked]
    seconds = time.perf_counter() - began
    if not all(city in answer for (_, city, _), answer in zip(asked, answers, strict=True)):
        raise RuntimeError(f"{type(store).__name__} gave a wrong answer")
    return seconds / READS
