"""Fitting noise, declared."""

from functools import partial

from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import PICK
from erm_gui.topics.common import shared_controls
from erm_gui.topics.common.runs import BOUNDS_WORKSPACE, RUN_COUNT, last_controls, run_controls
from erm_gui.topics.common.topic import Quantity, Topic, known
from erm_gui.topics.fitting_noise.panels import FITS_PANEL, NOISE_CLASSES_PANEL, NOISE_PANEL
from erm_gui.topics.fitting_noise.results import NoiseResults
from erm_gui.topics.fitting_noise.settings import Noise
from erm_gui.topics.fitting_noise.statements import STATEMENTS
from erm_gui.words.number_styles import hundredths

FITTING_NOISE = Topic(
    "noise",
    BOUNDS_WORKSPACE,
    NoiseResults,
    panels=(NOISE_PANEL, FITS_PANEL, NOISE_CLASSES_PANEL),
    settings=(Noise,),
    controls=(
        *run_controls(Noise.runs),
        *shared_controls.hypothesis_class(Noise.noise_class, lambda each: each.has_erm),
        Noise.noise_m,
        Experiment.delta,
        last_controls(*shared_controls.distribution(labels_matter=False)),
    ),
    commands=NoiseResults.commands,
    # A fit takes longer to look at than a dot in a histogram.
    animation=partial(NoiseResults.animation, steady=6, milliseconds=550),
    another=NoiseResults.with_more,
    statements=STATEMENTS,
    quantities=(
        RUN_COUNT,
        Quantity("noise_m", "sample size", lambda r: r.settings.noise_m),
        Quantity("noise_class", "the members of H", lambda r: r.hypotheses.words.members),
        Quantity(
            "noise_mistakes",
            "ĥ’s mistakes in the last run",
            lambda r: known(r.last_run.current)[1].mistakes,
            revealed_by=PICK,
        ),
        Quantity(
            "rademacher", "R, over the runs", lambda r: known(r.complexity), hundredths, "pick"
        ),
    ),
)
