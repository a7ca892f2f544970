"""A plan's findings, and the second person's decision on it."""
