"""How numbers, phrases and formulas are written and read."""
