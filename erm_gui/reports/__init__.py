"""What the commands without a window compute and print."""
