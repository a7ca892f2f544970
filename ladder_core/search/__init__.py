"""Graph search over a catalogue. Nothing here does I/O."""

from ladder_core.plans import Outcome

# The rows that more registered codes could give a chain.
BRIDGEABLE = (Outcome.NO_CHAIN, Outcome.BLOCKED)

# Recorded with every result. Raise it with any change to an outcome, a chain or a reason.
SOLVER_VERSION = 3
