"""Bias and variance, under squared loss."""
