"""The practical learners. Each minimizes a convex stand-in for the count of mistakes."""
