"""Pictures as lists of marks, and the widgets that show them."""
