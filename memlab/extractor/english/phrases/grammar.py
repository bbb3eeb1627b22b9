"""The grammar of English time phrases, which the other modules of this package fill."""

from memlab.extractor.engine.grammar import Grammar

GRAMMAR = Grammar()
rule, words, digits = GRAMMAR.rule, GRAMMAR.words, GRAMMAR.digits
