"""A random truth on cells, and the least error that any learner can have."""
