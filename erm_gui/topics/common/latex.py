"""LaTeX that names its symbols by role, as sentences do, and pieces that several topics have."""

import re

from erm_gui.words.notation import in_force

PICK_ERROR, BEST_ERROR = r"\pick{<true>(<pick>)}", r"\best{<true>(<best>)}"
GAP = "|<true>(<hypothesis>) - <training>(<hypothesis>)|"
LIKELY = "With probability at least $1 - <failure>$,"


def in_symbols(template: str) -> str:
    """With those in force, each in braces."""
    return re.sub(r"<([a-z ]+)>", lambda role: f"{{{in_force().latex[role[1]]}}}", template)
