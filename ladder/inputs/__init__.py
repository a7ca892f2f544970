"""What users and programs may give to an operation: files, pairs, rules and choices."""
