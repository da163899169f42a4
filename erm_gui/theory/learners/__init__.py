"""The ways to turn a sample into a hypothesis."""
