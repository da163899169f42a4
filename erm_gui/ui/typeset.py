"""LaTeX to SVG. It takes several frames, so it runs in a worker."""


def typeset(latex: str) -> bytes:
    import ziamath  # slow to import, and only workers need it

    ziamath.config.svg2 = False  # Qt cannot read SVG 2's symbols
    return ziamath.Latex(latex, size=16).svg().encode()
