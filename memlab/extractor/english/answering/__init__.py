"""The English of answering: what a question wants worked out, which clauses tell of its topics, and the reply."""
