"""The Python interface. Only the names in `erm_gui.__all__` are public."""
