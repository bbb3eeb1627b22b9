"""From a log of conversations to entries: whose each turn is, whether it is stored already, and what it claims."""
