"""What users choose and what they bring in files."""
