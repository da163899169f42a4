"""What a bigger class buys and costs."""
