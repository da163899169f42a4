"""Everything that a scene can show or hide, besides whole panels."""

from typing import NamedTuple

from erm_gui.documents.names import LayerName


class Layer(NamedTuple):
    title: str
    meaning: str
    truth: bool = False  # a learner could not see it


LAYERS: dict[LayerName, Layer] = {
    "truth": Layer("The truth", "D, g, h* and true errors: all that a learner cannot see"),
    "density": Layer("Distribution D", "Where points of each label are likely", truth=True),
    "chance": Layer("Labels along x₁", "A strip over the plane, wherever only x₁ matters"),
    "bayes": Layer("Bayes boundary g", "The best of all classifiers", truth=True),
    "best": Layer("Best in class h*", "The member of H with the least true error", truth=True),
    "sample": Layer("Sample", "The m training points"),
    "pick": Layer("ERM’s pick ĥ", "A member of H with the fewest mistakes on the sample"),
    "mistakes": Layer("Mistakes", "A ring on each training point that ĥ gets wrong"),
    "earlier": Layer("Earlier picks", "What ERM picked on the samples before this one"),
    "fresh": Layer("Test points", "New points from D, which ĥ has not seen. Play rains them in"),
    "interval": Layer("Hoeffding’s interval", "Around the error on the test points"),
    "own": Layer("Beat ERM", "Drag a hypothesis of your own and compare its errors with ĥ’s"),
    "training-error": Layer("Training error", "The share of the sample that is misclassified"),
    "true-error": Layer("True error", "The chance of a mistake on a new point from D", truth=True),
    "terms": Layer(
        "The three error terms", "Irreducible, approximation and estimation", truth=True
    ),
    "split": Layer("True error as a sum", "Under the plane: true error = its three terms"),
    "bound": Layer("Bound", "What theory promises"),
    "measured": Layer("Measured error beside the bound", "What really happens", truth=True),
    "slope": Layer("Slope", "How fast it falls, beside guides for 1/m and 1/√m", truth=True),
    "formula": Layer("The bound’s formula", "The bound, with the current numbers in it"),
    "verdict": Layer("Verdict", "Whether the points are shattered", truth=True),
    "answer": Layer(
        "The answer to each labeling",
        "How the labeling is produced, or why it cannot be",
        truth=True,
    ),
    "growth-curve": Layer(
        "Growth function", "The most labelings that any m points can get", truth=True
    ),
    "sauer": Layer("Sauer’s bound", "The most labelings for any class of this VC dimension"),
    "guarantee": Layer("Guarantee ε(h*) + 2γ", "What ERM’s true error stays under", truth=True),
    "best-rung": Layer("Best size", "The class with the least mean error on new data", truth=True),
    "repeated": Layer("Picks on other samples", "Their spread is variance"),
    "validation": Layer("Validation", "Errors on points that were kept out of the training"),
    "choices": Layer("Sizes chosen without D", "What each rule of choice takes on this sample"),
    "dimension": Layer("VC dimension", "The most points that the class can shatter", truth=True),
    "challenge": Layer("Challenge", "Hide the VC dimension, and look for it yourself"),
    "runs": Layer("Measured runs", "What happened in the runs so far"),
    "exact": Layer("Exact chances", "Computed from the binomial distribution", truth=True),
    "chosen": Layer("The best-looking one", "Picked after looking: it has the fewest heads"),
    "inequality": Layer("Inequality", "With the current numbers in it"),
    "sentences": Layer("Sentences", "The sentence under each picture"),
    "axes": Layer("Axes", "The ticks and titles around the plane"),
    "numbers": Layer("Errors under the plane", "The row of numbers"),
    "hints": Layer("Mouse hints", "What the pictures say about dragging, clicking and pointing"),
}
TRUTH_LAYERS = {name for name, layer in LAYERS.items() if layer.truth}
HIDDEN_BY_CHALLENGE: set[LayerName] = {"dimension", "growth-curve", "sauer", "formula"}
ERROR_LAYERS: tuple[LayerName, LayerName] = "training-error", "true-error"
