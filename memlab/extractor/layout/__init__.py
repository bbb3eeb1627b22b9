"""The shape of a text, as far as it is the same in any language: Markdown, wrapped lines, code and logs."""
