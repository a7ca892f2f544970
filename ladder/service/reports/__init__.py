"""Looking at what is stored: results, lists of jobs and of plans, and the trace of a code."""
