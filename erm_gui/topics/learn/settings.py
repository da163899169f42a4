"""Learn's own settings and layers. D, the class and the sample are the experiment's."""

from erm_gui.charts.shared_marks import LABEL_NAMES
from erm_gui.scene.layers import in_a_challenge
from erm_gui.scene.scene import Layer, Scene
from erm_gui.scene.settings import Setting, Settings
from erm_gui.theory.bounds import BOUNDS

MAX_FRESH = 2_000
MEASURES = {
    "estimation": "Estimation error vs 2<tolerance>",
    "gap": "Gap |<true> − <training>| vs <tolerance>",
}


class LearnView(Settings, section="view"):
    bound = Setting(  # one that does not apply to the class gives way to its usual one
        "",
        "Bound",
        "Which bound gives <tolerance>",
        choices=dict.fromkeys(("", *BOUNDS, "realizable", "rademacher"), ""),
    )
    measure = Setting(
        "estimation",
        "Measure",
        "<tolerance> limits the gap between <true for short> and <training error>; 2<tolerance> "
        "limits the estimation error",
        choices=MEASURES,
    )
    search = Setting[float | None](None, kind=float | None, limits=(0, 1))  # along ERM's tour
    click_adds = Setting[bool | None](
        None,
        "A click adds",
        "What a click on an empty spot adds",
        kind=bool | None,
        choices={None: "nothing", False: LABEL_NAMES[0], True: LABEL_NAMES[1]},
    )
    fresh = Setting(
        0, "Test points <tests>", "The number of new points", limits=(0, MAX_FRESH), step=10
    )


def search_in(scene: Scene) -> float | None:
    """How far ERM's tour has come, if the class has one to watch."""
    return scene[LearnView.search] if scene.experiment.hypotheses.tour else None


CHANCE = Layer(
    "chance", "Labels along <across>", "A strip over the plane, wherever only <across> matters"
)
BAYES = Layer("bayes", "Bayes boundary <bayes>", "The best of all classifiers", truth=True)
SAMPLE = Layer("sample", "Sample", "The <size> training points")
MISTAKES = Layer("mistakes", "Mistakes", "A ring on each training point that <pick> gets wrong")
MARGIN = Layer(
    "margin",
    "Margin",
    "Where ERM’s line makes no mistake: the empty strip around it, and its support vectors",
    starts_shown=False,
)
EARLIER = Layer("earlier", "Earlier picks", "What ERM picked on the samples before this one")
FRESH = Layer(
    "fresh",
    "Test points",
    "New points from <distribution>, which <pick> has not seen. Play rains them in",
    starts_shown=False,
)
INTERVAL = Layer("interval", "Hoeffding’s interval", "Around the error on the test points")
OWN = Layer(
    "own",
    "Beat ERM",
    "Drag a hypothesis of your own and compare its errors with <pick>’s",
    starts_shown=False,
    veiled=lambda scene: scene.experiment.hypotheses.grasp is None,
)
SPLIT = Layer("split", "<True error> as a sum", "Under the plane: <true error> = its three terms")
MEASURED = Layer("measured", "Measured error beside the bound", "What really happens", truth=True)
SLOPE = Layer(
    "slope",
    "Slope",
    "How fast it falls, beside guides for 1/<size> and 1/√<size>",
    truth=True,
    starts_shown=False,
)
FORMULA = Layer(
    "formula",
    "The bound’s formula",
    "The bound, with the current numbers in it",
    starts_shown=False,
    veiled=in_a_challenge,
)
GUARANTEE = Layer(
    "guarantee",
    "Guarantee <true>(<best>) + 2<tolerance>",
    "What ERM’s <true error> stays under",
    truth=True,
    starts_shown=False,
)
AXES = Layer("axes", "Axes", "The ticks and titles around the plane")
NUMBERS = Layer("numbers", "Errors under the plane", "The row of numbers")
