"""Bounds: why can training error be trusted, and how much data is enough?"""
