"""Submitting jobs, watching them, and bridging the rows that have no chain."""
