"""Sample complexity: the calculator, and what hyperplanes really need."""
