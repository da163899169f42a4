"""Probably approximately correct: the rectangle game."""
