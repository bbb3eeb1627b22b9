from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import spacy
from spacy.tokens import DocBin

import memlab

TEXT = "I left Northwind Labs last July. I fly to Rome tomorrow."
SAID_AT = datetime(2026, 1, 19, 9, 30, tzinfo=ZoneInfo("Europe/Amsterdam"))


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("memlab", config={"tz": "Europe/Amsterdam"})
    return nlp


def said(nlp, time):
    doc = nlp.make_doc(TEXT)
    doc._.recorded_at = time
    return doc


def as_json(claims):
    return [claim.to_json() for claim in claims]


@pytest.mark.parametrize("time", [SAID_AT, SAID_AT.replace(tzinfo=None), "2026-01-19T08:30:00Z", SAID_AT.timestamp()])
def test_a_doc_gets_the_claims_of_resolve_and_their_spans(nlp, time):
    doc = nlp(said(nlp, time))
    assert as_json(doc._.claims) == as_json(memlab.resolve(TEXT, SAID_AT))
    assert [(span.text, span._.claim.valid_from.isoformat()) for span in doc.spans["memlab"]] == [
        ("last July", "2025-07-01T00:00:00+02:00"),
        ("tomorrow", "2026-01-20T00:00:00+01:00"),
    ]
    assert "(July 2025)" in doc._.dated_text


def test_with_no_time_relative_phrases_stay_unresolved(nlp):
    assert [(claim.dated, bool(claim.unresolved)) for claim in nlp(TEXT)._.claims] == [(False, True)] * 2


def test_results_survive_saving_and_other_processes(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    docs = spacy.load(tmp_path).pipe([said(nlp, SAID_AT)], n_process=2)
    (doc,) = DocBin().from_bytes(DocBin(store_user_data=True, docs=docs).to_bytes()).get_docs(nlp.vocab)
    assert doc._.recorded_at.tzinfo == SAID_AT.tzinfo
    assert as_json(span._.claim for span in doc.spans["memlab"]) == as_json(memlab.resolve(TEXT, SAID_AT))


def test_a_bad_zone_is_refused_when_the_pipe_is_added():
    with pytest.raises(memlab.InputError, match="unknown time zone"):
        spacy.blank("en").add_pipe("memlab", config={"tz": "Mars/Base"})
