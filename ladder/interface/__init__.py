"""Everything that a user can ask of Ladder: for each feature, its requests and their replies."""
