"""Everything that a user can do, written once for the command line, the API and the console."""
