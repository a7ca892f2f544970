"""Looking at what is stored: results, lists, the register and the trace of a code."""
