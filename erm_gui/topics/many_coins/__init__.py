"""Many coins: choosing after looking, and the union bound."""
