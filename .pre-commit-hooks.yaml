- id: memlab-pin
  name: pin relative dates in notes
  description: Writes the date after "yesterday" or "next week" in an agent's Markdown notes.
  entry: memlab pin
  language: python
  files: (^|/)(MEMORY\.md|(memory|memory-bank)/.+\.md)$
  require_serial: true
