"""The page that lists the built-in lessons."""
