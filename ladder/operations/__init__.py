"""Everything that a user can ask of Ladder, each declared once as a typed request."""
