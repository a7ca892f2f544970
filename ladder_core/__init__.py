"""The domain's types and errors, and the search. No I/O, no queue and no database."""
