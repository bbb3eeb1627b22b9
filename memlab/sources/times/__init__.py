"""The one reader of time cells, for logs and stores: a cell at a time, or a whole column."""
