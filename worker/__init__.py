"""The queue, the search and the index cache."""
