"""Why training error can be trusted."""
