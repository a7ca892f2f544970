"""Graph search over a catalogue. Nothing here does I/O."""

# Recorded with every result. Raise it with any change to an outcome, a chain or a reason.
SOLVER_VERSION = 1
