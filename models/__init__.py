"""The tables, and the transactions on them."""

from ladder_retired.hook import keep_old_names

keep_old_names(__name__)
