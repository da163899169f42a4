"""Students' answers to a lesson's tasks, and their marks."""
