"""What an audit adds for Markdown notes, whose only stored time is their text."""
