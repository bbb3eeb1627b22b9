import pytest

import memlab
from tests.extractor.examples import all_examples, reading_of


@pytest.mark.parametrize("example", all_examples(), ids=lambda example: f"{example.family}: {example.text}")
def test_example(example):
    assert reading_of(memlab.resolve(example.text, example.said_at), example.reading) == example.reading
