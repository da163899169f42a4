"""Lessons, their tasks and homework."""
