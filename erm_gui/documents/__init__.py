"""What is open, and the files that keep it."""
