"""Presenting, writing and printing lessons."""
