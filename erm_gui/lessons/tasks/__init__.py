"""Checking, explaining and marking the tasks of lessons."""
