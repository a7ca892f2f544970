"""The queue, the running of chunks and the index cache."""

from ladder_retired.hook import keep_old_names

keep_old_names(__name__)
