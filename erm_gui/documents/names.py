"""The names by which scenes, their files and `render` know the parts of the window."""

from typing import Literal, get_args

WorkspaceName = Literal["learn", "trade-off", "bounds", "shatter"]
PageName = Literal["coin", "coins", "tube", "data", "lunch", "noise"]  # of the Bounds workspace
# fmt: off
LayerName = Literal[
    "truth", "density", "bayes", "best", "sample", "pick", "mistakes", "earlier", "own",
    "training-error", "true-error", "terms", "split", "bound", "measured", "formula", "verdict",
    "answer", "growth-curve", "sauer", "guarantee", "best-rung", "repeated", "choices",
    "dimension", "challenge", "runs", "exact", "chosen", "inequality", "sentences",
    "fresh", "axes", "numbers", "hints", "chance", "slope", "interval", "validation",
]
SidePanelName = Literal[
    "decomposition", "bounds", "landscape", "losses", "classes", "tails", "flips", "union", "gaps",
    "line", "needed", "against-bound", "gallery", "growth", "beyond", "events", "stored",
    "least-by-m", "least-by-n", "fits", "noise-classes", "rules",
]
StatementName = Literal[
    "sample", "training-error", "true-error", "erm", "surrogate", "bayes", "best-in-class",
    "decomposition", "bias-variance", "hoeffding", "hoeffding-for-h", "union-bound",
    "uniform-convergence", "sample-complexity", "guarantee", "bits", "shattering", "vc-dimension",
    "linear-vc", "sauer", "vc-bound", "vc-sample-complexity",
    "no-free-lunch", "lower-bound", "rademacher", "rademacher-bound", "realizable", "rate",
    "test-set", "validation", "twice-gamma",
]
# fmt: on
PanelName = Literal[
    "plane",
    "ladder",
    "coin",
    "coins",
    "tube",
    "calculator",
    "cells",
    "noise",
    "points",
    SidePanelName,
]
ControlsName = Literal[
    "learn-controls", "trade-off-controls", "bounds-controls", "shatter-controls"
]
DockName = Literal[SidePanelName, ControlsName]
Switch = Literal[LayerName, DockName]  # what a scene can show or hide

WORKSPACES: tuple[WorkspaceName, ...] = get_args(WorkspaceName)
PAGES: tuple[PageName, ...] = get_args(PageName)
SIDE_PANELS: tuple[SidePanelName, ...] = get_args(SidePanelName)
DOCKS: tuple[DockName, ...] = get_args(DockName)
SWITCHES: tuple[Switch, ...] = get_args(Switch)
STARTS_HIDDEN: set[Switch] = {"own", "formula", "guarantee", "choices", "repeated", "sauer"}
STARTS_HIDDEN |= {"challenge", "slope", "landscape", "losses", "beyond", "events", "stored"}
STARTS_HIDDEN |= {"fresh", "validation", "rules"}
