"""Colors, fonts and sizes."""
