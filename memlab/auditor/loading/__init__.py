"""The first pass over a store: its clocks go into arrays, and its texts onto disk."""
