"""Repair for Markdown notes, whose only stored time is their text: a pin goes in after each relative phrase."""
