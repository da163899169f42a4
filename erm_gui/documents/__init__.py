"""What is open, the files that can be opened, and the work on them."""
