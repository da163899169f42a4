"""Names for array types, and what NumPy lacks."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]

# glibc gives freed memory back to the system, and faulting it in again doubles the time of a large
# search. But it keeps up to twice the largest block freed so far, so one is made and dropped here.
np.empty(16 * 2**20, dtype=np.uint8)


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """Ranges of whole numbers, end to end."""
    numbers = (starts + sizes - sizes.cumsum()).repeat(sizes)
    numbers += np.arange(len(numbers))
    return numbers
