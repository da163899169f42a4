"""Which labelings a class can produce."""
