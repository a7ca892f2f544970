"""From bytes to cells. `recognition.py` lists the formats."""
