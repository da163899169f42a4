"""Marking a class: its table, each attempt, and the feedback."""
