"""memlab inside other tools: a spaCy component, and Spark."""
