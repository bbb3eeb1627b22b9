"""Time words that are also names."""

from memlab.extractor.english.lexicon import listed

GIVEN_NAMES = listed("april may june august jan jun mar summer autumn")
