"""The log of entries in SQLite and PostgreSQL. It stores and fetches, and is handed the indexer of words."""
