"""LaTeX to SVG. It takes several frames, so it runs in a worker."""


def typeset(latex: str) -> bytes:
    from ziamath.config import config  # slow to import, and only workers need it
    from ziamath.zmath import Latex

    config.svg2 = False  # Qt cannot read SVG 2's symbols
    return Latex(latex, size=16).svg().encode()
