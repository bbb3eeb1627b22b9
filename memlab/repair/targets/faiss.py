"""mem0's docstore beside a FAISS index. The index is not touched."""

import json
from typing import BinaryIO, cast

from memlab.repair.json_text import with_members
from memlab.repair.targets.files import FileTarget, Rewrite
from memlab.sources.stores.faiss import DOCSTORE
from memlab.sources.tables.documents import RecordList


class FaissTarget(FileTarget):
    def write(self, rewrite: Rewrite, draft: BinaryIO) -> None:
        document = self.path.read_bytes()
        if json.detect_encoding(document) != "utf-8":
            raise self.refusal("mem0 could not load it as it is: save it as UTF-8, with no byte order mark")
        records = cast(RecordList, self.table).records
        edits = {
            (DOCSTORE, records[number - 1]["id"], *path[1:]): value
            for number, its_edits in rewrite
            for path, value in its_edits.items()
        }
        draft.write(with_members(document.decode(), edits).encode())
