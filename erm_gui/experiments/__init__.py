"""Seeded experiments. Each is a pure function of hashable inputs, so it can be cached."""
