import json
from pathlib import Path

from memlab.auditor import open_audit

DATA = Path(__file__).parents[2] / "data"
SAID = "2026-01-19T15:30:12.345678+00:00"


def row(text="Likes green tea", event=SAID, write=SAID, owner="ana", **more):
    return {"text": text, "user_id": owner, "happened_at": event, "created_at": write, **more}


def findings(source, **options):
    with open_audit(source, **options) as results:
        return list(results.findings())


def finding(*cells, tz=None, turns=None, **more):
    (only,) = findings([row(*cells, **more)], tz=tz, turns=turns)
    return only


def write_lines(path, rows):
    path.write_text("".join(json.dumps(each) + "\n" for each in rows), encoding="utf-8")
    return path
