"""The one guesser of which field plays which role.

`names` ranks a name for a role, and `chosen` finds the field that a user names. `logs` and `stores` put them to use,
each with words of its own: a log has one time a row, where a store has up to six that only their values tell apart.
"""
