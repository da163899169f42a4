"""The layers that several topics share. Each topic declares its own beside its settings."""

from erm_gui.scene.scene import Layer, Scene

CHALLENGE = Layer(
    "challenge", "Challenge", "Hide the VC dimension, and look for it yourself", starts_shown=False
)


def in_a_challenge(scene: Scene) -> bool:
    return scene.is_on(CHALLENGE)


DENSITY = Layer(
    "density", "Distribution <distribution>", "Where points of each label are likely", truth=True
)
BEST = Layer(
    "best", "Best in class <best>", "The member of <class> with the least <true error>", truth=True
)
PICK = Layer(
    "pick", "ERM’s pick <pick>", "A member of <class> with the fewest mistakes on the sample"
)
TRAINING_ERROR = Layer(
    "training-error", "<Training error>", "The share of the sample that is misclassified"
)
TRUE_ERROR = Layer(
    "true-error",
    "<True error>",
    "The chance of a mistake on a new point from <distribution>",
    truth=True,
)
TERMS = Layer(
    "terms", "The three error terms", "Irreducible, approximation and estimation", truth=True
)
BOUND = Layer("bound", "Bound", "What theory promises")
DIMENSION = Layer(
    "dimension",
    "VC dimension",
    "The most points that the class can shatter",
    truth=True,
    veiled=in_a_challenge,
)
RUNS = Layer("runs", "Measured runs", "What happened in the runs so far")
EXACT = Layer("exact", "Exact chances", "Computed from the binomial distribution", truth=True)
INEQUALITY = Layer("inequality", "Inequality", "With the current numbers in it")
SENTENCES = Layer("sentences", "Sentences", "The sentence under each picture")
HINTS = Layer("hints", "Mouse hints", "What the pictures say about dragging, clicking and pointing")
