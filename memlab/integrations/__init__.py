"""memlab inside other tools: stores' filters, writing to mem0 and LangGraph, a spaCy component, and Spark."""
