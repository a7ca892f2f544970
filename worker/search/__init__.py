"""Graph search over a catalogue. Nothing here does I/O."""
