"""The exports that memlab knows, one module each."""
