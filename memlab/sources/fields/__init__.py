"""Which field of a log or a store plays which role.

A `Vocabulary` picks the field whose name fits a role best, and `logs` and `store_names` each have one. A log has one
time a row. A store has up to six, so `clocks` also looks at their values.
"""
