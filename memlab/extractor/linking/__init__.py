"""Links a message to the earlier ones of its owner. No words."""
