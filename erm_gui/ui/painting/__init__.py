"""Puts charts on the screen, with pyqtgraph. It knows no topic."""
