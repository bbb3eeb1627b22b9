"""Sentences, words, verb groups and clauses."""
