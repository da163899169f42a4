from math import cos, pi, sin

import numpy as np

DIRECTIONS = [1, 2, 4, 8, 8, 8, 16, 16, 32, 32, 64, 64, 128, 128, 128, 256, 256]  # by log₂ K
SHARES = [0] + [
    sign * odd / 2**power
    for power in range(1, 9)
    for odd in range(1, 2**power, 2)
    for sign in (1, -1)
]


def splits(points, size):
    directions = DIRECTIONS[size.bit_length() - 1]
    rows = []
    for step in range(max(directions // 2, 1)):
        angle = -pi / 2 + 2 * pi * step / directions
        reach = 4 * (abs(cos(angle)) + abs(sin(angle)))
        for share in SHARES[: size // directions]:
            heights = points @ [cos(angle), sin(angle)] - share * reach
            rows += [heights > 1e-9, heights < -1e-9]
    return np.array(rows[:size])
