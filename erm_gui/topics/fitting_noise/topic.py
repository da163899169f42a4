"""Fitting noise, with its controls, its theorems and the numbers that captions may quote."""

from functools import partial

from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import PICK, RUNS
from erm_gui.topics.common import shared_controls
from erm_gui.topics.common.runs import topic_of_runs
from erm_gui.topics.common.topic import Quantity, Statement, known
from erm_gui.topics.fitting_noise.panels import FITS_PANEL, NOISE_CLASSES_PANEL, NOISE_PANEL
from erm_gui.topics.fitting_noise.results import NoiseResults
from erm_gui.topics.fitting_noise.settings import Noise
from erm_gui.words.number_styles import hundredths

STATEMENTS = (
    Statement(
        "rademacher",
        "Definition · Rademacher complexity",
        "pick",
        "Over samples from $<distribution>$ whose labels are fair coin flips,\n"
        r"$\pick{<rademacher>} = \text{mean of } "
        r"\left(1 - 2 \cdot \min_{<hypothesis> \in <class>} <training>(<hypothesis>)\right)$",
        "For {noise_class}, $\\pick{<rademacher>}$ ≈ {rademacher}\nfrom {runs} runs",
        needs=[RUNS],
    ),
)
FITTING_NOISE = topic_of_runs(
    "noise",
    NoiseResults,
    panels=(NOISE_PANEL, FITS_PANEL, NOISE_CLASSES_PANEL),
    controls=(
        *shared_controls.hypothesis_class(Noise.noise_class, lambda each: each.has_erm),
        Noise.noise_m,
        Experiment.delta,
    ),
    last_controls=shared_controls.distribution(labels_matter=False),
    # A fit takes longer to look at than a dot in a histogram.
    animation=partial(NoiseResults.animation, steady=6, milliseconds=550),
    statements=STATEMENTS,
    quantities=(
        Quantity("noise_m", "sample size", lambda r: r.settings.noise_m),
        Quantity("noise_class", "the members of <class>", lambda r: r.hypotheses.words.members),
        Quantity(
            "noise_mistakes",
            "<pick>’s mistakes in the last run",
            lambda r: known(r.last_run.current)[1].mistakes,
            revealed_by=PICK,
        ),
        Quantity(
            "rademacher",
            "<rademacher>, over the runs",
            lambda r: known(r.complexity),
            hundredths,
            "pick",
        ),
    ),
)
