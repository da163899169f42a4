"""Opening, saving and recovering."""
