"""What a topic is declared with, and the pieces that several topics share."""
