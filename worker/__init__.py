"""The queue, the running of chunks and the index cache."""
