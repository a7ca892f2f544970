"""Importing catalogues, and looking at their versions."""
