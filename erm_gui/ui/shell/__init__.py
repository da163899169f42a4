"""The main window, which puts all other parts together."""
