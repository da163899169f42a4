"""Pieces that the statements of several topics have."""

PICK_ERROR, BEST_ERROR = r"\pick{\varepsilon(\hat h)}", r"\best{\varepsilon(h^*)}"
GAP = r"|\varepsilon(h) - \hat\varepsilon(h)|"
LIKELY = r"With probability at least $1 - \delta$,"
