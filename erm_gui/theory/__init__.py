"""The mathematics: distributions, hypothesis classes, risk, bounds, shattering."""
