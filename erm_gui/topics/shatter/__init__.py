"""Which labelings can the class produce, and why not the others?"""
