"""Writing the files that move a plan's accounts."""
