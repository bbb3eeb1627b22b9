"""Entries, and what held when according to them. Nothing here knows a database or a human language."""
