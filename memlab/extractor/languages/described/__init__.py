"""One module for each language. They hold data only, so that importing them costs next to nothing."""
