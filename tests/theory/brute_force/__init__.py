"""One module for each family, with `splits(points, size)`: every labeling that the class gives
some integer points, as rows of booleans. Each is slow, plain, and shares no code with the product.
"""

from importlib import import_module

from erm_gui.theory.classes import parsed


def splits(class_id, points):
    name, size = parsed(class_id)
    return import_module(f"{__name__}.{name.replace('-', '_')}").splits(points, size)
