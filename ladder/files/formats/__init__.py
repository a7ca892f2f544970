"""From bytes to cells. `registry.py` lists the formats."""
