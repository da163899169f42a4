"""How much data, declared."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from erm_gui.jobs.instant import Jobs
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.scene import Scene
from erm_gui.scene.settings import Setting
from erm_gui.theory.sample_complexity import TAKES_K
from erm_gui.topics.common.controls import (
    Computed,
    Control,
    Controls,
    Group,
    Note,
    Subheading,
    TextField,
    Write,
    plain,
)
from erm_gui.topics.common.runs import BOUNDS_WORKSPACE, RUN_COUNT, last_controls, run_controls
from erm_gui.topics.common.topic import Quantity, Topic, known
from erm_gui.topics.how_much_data import sentences
from erm_gui.topics.how_much_data.counts import read_count, read_k
from erm_gui.topics.how_much_data.panels import AGAINST_BOUND_PANEL, CALCULATOR_PANEL, NEEDED_PANEL
from erm_gui.topics.how_much_data.results import DataResults, huge_count
from erm_gui.topics.how_much_data.settings import KINDS, Calculator, Measurement
from erm_gui.topics.how_much_data.statements import STATEMENTS
from erm_gui.topics.how_much_data.stored_panel import STORED_PANEL
from erm_gui.words.number_styles import small_number


def _following(setting: Setting[Any]) -> Write:
    """The measurement follows a changed γ, even if a file had given it a target of its own."""
    return lambda scene, value: scene.set(setting, value).set(Measurement.target, None)


def _count(setting: Setting[int]) -> TextField:
    def write(scene: Scene, text: str) -> Scene:
        assert setting.limits
        return _following(setting)(scene, read_count(text, setting.title, int(setting.limits[1])))

    return TextField(setting.title, setting.meaning, lambda scene: f"{scene[setting]:,}", write)


def _with_k(scene: Scene, text: str) -> Scene:
    read_k(text)
    return scene.set(Calculator.k, text.strip())


def _if(setting: Setting[str], values: Iterable[str], *controls: Control) -> Group:
    return Group(lambda scene: scene[setting] in values, *controls)


def _measurement(jobs: Jobs) -> Controls:
    about = Note(lambda scene: sentences.about_target(DataResults(scene, jobs)))
    return run_controls(Measurement.runs, about, title="What ERM needs")


def _points_per_vc(results: DataResults) -> float:
    return known(results.slope if len(results.needed) else None)


GAP_FIELD = plain(Calculator.gamma, write=_following(Calculator.gamma))
TRUE_ERROR_FIELD = replace(
    GAP_FIELD, title="γ (true error)", meaning="The most for a hypothesis without training mistakes"
)
HOW_MUCH_DATA = Topic(
    "data",
    BOUNDS_WORKSPACE,
    DataResults,
    panels=(CALCULATOR_PANEL, NEEDED_PANEL, AGAINST_BOUND_PANEL, STORED_PANEL),
    settings=(Calculator, Measurement),
    controls=(
        Subheading("What the bound asks for", Calculator.kind.meaning),
        plain(Calculator.kind, labeled=False),
        _if(Calculator.kind, TAKES_K, plain(Calculator.k, write=_with_k)),
        _if(Calculator.kind, ["bits"], _count(Calculator.parameters), _count(Calculator.bits)),
        _if(Calculator.kind, ["vc", "vc-classic"], _count(Calculator.vc)),
        plain(Calculator.unknown, labeled=False, write=_following(Calculator.unknown)),
        _if(Calculator.unknown, ["gamma", "delta"], _count(Calculator.m)),
        _if(
            Calculator.unknown,
            ["m", "delta"],
            _if(Calculator.kind, KINDS.keys() - {"realizable"}, GAP_FIELD),
            _if(Calculator.kind, ["realizable"], TRUE_ERROR_FIELD),
        ),
        _if(Calculator.unknown, ["m", "gamma"], Experiment.delta),
        Computed(_measurement),
        last_controls(),
    ),
    commands=DataResults.commands,
    animation=DataResults.animation,
    another=DataResults.with_more,
    statements=STATEMENTS,
    quantities=(
        RUN_COUNT,
        Quantity("k", "hypotheses k", lambda r: r.k, huge_count),
        Quantity("parameters", "parameters d", lambda r: r.given.parameters),
        Quantity("bits", "bits b", lambda r: r.given.bits),
        Quantity("needed_m", "the calculator’s m", lambda r: r.m, idea="bound"),
        Quantity(
            "needed_gamma",
            "the calculator’s γ",
            lambda r: r.shown_gamma,
            lambda r: r.style_of("gamma"),
            by_formula=True,
        ),
        Quantity(
            "needed_delta",
            "the calculator’s δ",
            lambda r: r.shown_delta,
            lambda r: r.style_of("delta"),
            by_formula=True,
        ),
        Quantity("needed_vc", "the calculator’s VC dimension", lambda r: r.given.vc),
        Quantity("target", "the target error", lambda r: r.target, by_formula=True),
        Quantity("points_per_vc", "measured m for each unit of VC", _points_per_vc, small_number),
    ),
)
