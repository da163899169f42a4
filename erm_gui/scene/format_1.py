"""The keys and captions of format 1, in today's spelling."""

from typing import Any

import msgspec

from erm_gui.words.delimiters import without_formulas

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
CENTRAL_PANELS = {"plane", "ladder", "coin", "coins", "tube", "calculator", "points"}
# fmt: on


def step_words(caption: str) -> dict[str, Any]:
    """It had no formulas, and a final question mark asked the room."""
    return {"caption": without_formulas(caption), "asks": caption.rstrip().endswith("?")}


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
        parts["experiment"]["tuning"] = {"regularization": penalty}
    if (runs := taken("proof", "runs", tuple[int, int, int, int])) is not None:
        parts["proof"]["runs"] = dict(zip(("coin", "coins", "tube", "data"), runs, strict=True))
    # Format 1 ignored a name that it did not know.
    if (hidden := taken("view", "hidden", set[str])) is not None:
        known = LAYERS | SIDE_PANELS | CONTROLS
        parts["view"]["shown"] = {name: name not in hidden for name in known}
    if (enlarged := taken("view", "enlarged", str)) is not None:
        parts["view"]["enlarged"] = enlarged if enlarged in CENTRAL_PANELS | SIDE_PANELS else ""
    return scene | parts
