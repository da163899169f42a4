"""The window."""

SIZE_LIMITS = (320, 7680), (240, 4320)  # of a picture, in pixels
GIF_SIZE_LIMITS = (320, 1920), (240, 1080)
