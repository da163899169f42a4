"""Trade-off: what does a bigger class buy, and what does it cost?"""
