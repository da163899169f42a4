"""Tables of the user's own: reading them, and choosing their columns."""
