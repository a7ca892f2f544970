"""Judging where a plan's accounts have ended."""
