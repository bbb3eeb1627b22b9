"""From a question in words to the facts that answer it."""
