"""From a question to a reply that is worked out from the facts: a date, a length, an order, a count or a value."""
