"""What does a bigger class buy, and what does it cost?"""
