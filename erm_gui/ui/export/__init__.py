"""Taking pictures and numbers away."""
