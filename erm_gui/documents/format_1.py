"""Reads format 1 as format 2. Nothing in this file follows today's defaults."""

from typing import Any

import msgspec

from erm_gui.documents.names import SWITCHES

# fmt: off
LAYERS = {
    "truth", "density", "bayes", "best", "sample", "pick", "mistakes", "earlier", "own",
    "training-error", "true-error", "terms", "split", "bound", "measured", "formula", "verdict",
    "answer", "growth-curve", "sauer", "guarantee", "best-rung", "repeated", "choices",
    "dimension", "challenge", "runs", "exact", "chosen", "inequality", "sentences",
}
SIDE_PANELS = {
    "decomposition", "bounds", "landscape", "losses", "classes", "tails", "flips", "union", "gaps",
    "line", "needed", "against-bound", "gallery", "growth", "beyond",
}
CONTROLS = {"learn-controls", "trade-off-controls", "bounds-controls", "shatter-controls"}
ALWAYS_SHOWN = {"axes", "numbers", "hints"}  # later layers, for what it could not hide
LATER_RUNS = {"lunch": 100, "noise": 100}  # on pages that it did not have
CENTRAL_PANELS = {"plane", "ladder", "coin", "coins", "tube", "calculator", "points"}
DEFAULTS = {
    "experiment": {
        "source": {"name": "moons", "knobs": [], "label_noise": 0, "mixture": None, "table": None},
        "class_id": "halfplane", "learner": "erm", "regularization": 0.001, "m": 40, "delta": 0.05,
        "seed": 2, "draw_index": 11, "whole": False, "edits": [], "own_handles": [],
        "m_range": [5, 0], "trials": 100, "erm_beside": False,
    },
    "ladder": {"family": "grid", "m": 100, "trials": 50, "folds": 5},
    "proof": {
        "phi": 0.5, "flips": 100, "gamma": 0.1, "coins": 1000, "hypothesis_as_coin": False,
        "lines_as_coins": False, "lines": 256, "m": 200, "target": 0.05,
        "runs": [500, 500, 200, 20], "cells": 64, "cell_m": 32, "noisy_cells": False,
        "noise_class": "halfplane", "noise_m": 20,
    },
    "calculator": {
        "kind": "finite", "unknown": "m", "k": "1,000", "parameters": 3, "bits": 64, "vc": 3,
        "m": 1000, "gamma": 0.05,
    },
    "placement": {
        "class_id": "halfplane", "points": [[-2, 2], [2, 2], [2, -2], [-2, -2]], "labeling": 5,
        "scatterings": 0,
    },
    "view": {
        "workspace": "learn",
        "hidden": [
            "own", "formula", "guarantee", "landscape", "losses", "choices", "repeated", "sauer",
            "challenge", "beyond",
        ],
        "enlarged": "", "zoom": None, "bound": "", "measure": "estimation", "search": None,
        "click_adds": None, "blob": None, "gallery": "all", "snap": False, "rung": None,
        "record": ["", 0], "dimensions": 5, "page": "coin", "chain": 0, "member": None,
        "dots": None, "rungs": [], "fresh": 0, "points_zoom": None,
    },
    "pinned": None,
}
LATER_SETTINGS = {"neighbors": 7, "depth": 4, "sharpness": 0.3, "units": 8, "features": 10}
# fmt: on


def step_words(caption: str) -> dict[str, Any]:
    """A dollar sign was only that, and a final question mark asked the room."""
    return {"caption": caption.replace("$", r"\$"), "asks": caption.rstrip().endswith("?")}


def migrated(scene: dict[str, Any], place: str) -> dict[str, Any]:
    """Of a whole scene or of a step's changes. Faults in other fields are left to the reader."""
    parts = {name: dict(part) for name, part in scene.items() if isinstance(part, dict)}

    def taken(part: str, field: str, kind: Any) -> Any:
        if field not in parts.get(part, {}):
            return None
        try:
            return msgspec.convert(parts[part].pop(field), kind)
        except msgspec.ValidationError as error:
            cause = str(error).partition(" - at `$")[0]
            raise ValueError(f"{cause} - at `{place}.{part}.{field}`") from None

    if (penalty := taken("experiment", "regularization", float)) is not None:
        parts["experiment"]["tuning"] = {"regularization": penalty, **LATER_SETTINGS}
    if (runs := taken("proof", "runs", tuple[int, int, int, int])) is not None:
        parts["proof"]["runs"] = dict(zip(("coin", "coins", "tube", "data"), runs, strict=True))
        parts["proof"]["runs"] |= LATER_RUNS
    # Format 1 ignored a name that it did not know, and showed nothing that came after it.
    if (hidden := taken("view", "hidden", set[str])) is not None:
        shown = (LAYERS | SIDE_PANELS | CONTROLS) - hidden | ALWAYS_SHOWN
        parts["view"]["shown"] = {name: name in shown for name in SWITCHES}
    if (enlarged := taken("view", "enlarged", str)) is not None:
        parts["view"]["enlarged"] = enlarged if enlarged in CENTRAL_PANELS | SIDE_PANELS else ""
    return scene | parts
