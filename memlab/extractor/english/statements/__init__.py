"""What a clause says, and of whom, so that a later clause can end it."""
