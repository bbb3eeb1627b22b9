"""English text to mentions. Only this package knows the language."""
