"""Learn: what does ERM pick, and where does its error come from as m grows?"""
