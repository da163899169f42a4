"""ERM on random labels: the Rademacher complexity."""
