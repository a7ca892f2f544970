"""From a table to codes or pairs."""
