"""Markdown notes as a source. A memory is a list item or a paragraph, and its id is `path:line`."""
