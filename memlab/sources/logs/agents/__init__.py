"""The transcripts that agents' clients keep, one module a client."""
