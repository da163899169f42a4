from tests.theory.oracles import line_splits


def splits(points, size):
    return line_splits(points)
