"""Files and databases, read as turns or as memories."""
