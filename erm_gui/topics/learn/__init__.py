"""What does ERM pick, and where does its error come from?"""
