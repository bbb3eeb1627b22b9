"""mem0 on FAISS keeps its payloads beside the index: in NAME.json, or in NAME.pkl before that."""

from pathlib import Path
from typing import Any

from memlab.errors import InputError
from memlab.sources.stores.pickles import plain_data
from memlab.sources.tables.documents import RecordList
from memlab.sources.tables.json_files import decode_json

DOCSTORE = "docstore"


def docstore_of(file: Path) -> Path | None:
    """The one that mem0 would load, if `file` is an index or lies beside one of its name."""
    if file.suffix not in (".faiss", ".json", ".pkl") or not file.with_suffix(".faiss").is_file():
        return None
    return next((each for suffix in (".json", ".pkl") if (each := file.with_suffix(suffix)).is_file()), None)


def faiss_table(file: Path) -> RecordList:
    is_pickled = file.suffix == ".pkl"
    stored = _unpickled(file) if is_pickled else decode_json(file.read_bytes(), str(file))
    match stored:
        case {"docstore": dict(payloads)} | (dict(payloads), dict()):
            records = [{"id": id, "payload": payload} for id, payload in payloads.items()]
            kind = "pickled faiss" if is_pickled else "faiss"
            return RecordList(kind=kind, where=str(file), name=file.stem, records=records)
    raise InputError(f"{file} lies beside a FAISS index, but is not mem0's docstore: export its rows as JSON Lines")


def _unpickled(file: Path) -> Any:
    pickled = file.read_bytes()
    try:
        return plain_data(pickled)
    except Exception as error:
        raise InputError(f"{file} is not plain data, so memlab will not load it: {error}") from None
