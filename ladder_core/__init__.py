"""The domain's types and errors, and the search. No I/O, no queue and no database."""

from ladder_retired.hook import keep_old_names

keep_old_names(__name__)
