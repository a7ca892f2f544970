"""From bytes to cells. `known.py` lists the formats."""
