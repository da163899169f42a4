"""All that the user chose, and how a file holds it."""
