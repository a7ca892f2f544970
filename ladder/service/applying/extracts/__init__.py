"""Reading files of accounts."""
