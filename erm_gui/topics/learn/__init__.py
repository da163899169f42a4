"""What ERM picks, and where its error comes from."""
