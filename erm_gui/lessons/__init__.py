"""Lessons and their tasks."""
