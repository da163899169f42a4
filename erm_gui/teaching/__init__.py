"""What is done to the open lesson: writing it, and checking answers to its tasks."""
