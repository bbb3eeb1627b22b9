"""What any language is read with: a chart parser, tables of context rules, and a search for cues. No words."""
