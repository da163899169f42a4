"""All the lines of a finite class in one tube, and the proof of the 2γ guarantee."""
