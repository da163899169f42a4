"""One coin: Hoeffding’s inequality."""
