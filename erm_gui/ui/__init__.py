"""The window."""

SIZE_LIMITS = (320, 7680), (240, 4320)  # of a picture, in pixels
