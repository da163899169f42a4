"""How much data, with its controls, its theorems and the numbers that captions may quote."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from erm_gui.jobs.instant import Jobs
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import BOUND, RUNS
from erm_gui.scene.scene import Scene
from erm_gui.scene.settings import Setting
from erm_gui.theory.bounds import REALIZABLE
from erm_gui.theory.sample_complexity import TAKES_K, TAKES_VC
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
from erm_gui.topics.common.latex import GAP, LIKELY
from erm_gui.topics.common.runs import run_controls, topic_of_runs
from erm_gui.topics.common.topic import Quantity, Statement, known
from erm_gui.topics.how_much_data.counts import read_count, read_k
from erm_gui.topics.how_much_data.panels import AGAINST_BOUND_PANEL, CALCULATOR_PANEL, NEEDED_PANEL
from erm_gui.topics.how_much_data.results import DataResults, huge_count
from erm_gui.topics.how_much_data.settings import KINDS, Calculator, Measurement
from erm_gui.topics.how_much_data.slips import size_slips
from erm_gui.topics.how_much_data.stored_panel import STORED_PANEL
from erm_gui.words.notation import in_force, say, worded
from erm_gui.words.number_styles import number, scientific, small_number


def _following(setting: Setting[Any]) -> Write:
    """The measurement follows a changed γ, even if a file had given it a target of its own."""
    return lambda scene, value: scene.set(setting, value).set(Measurement.target, None)


def _count(setting: Setting[int]) -> TextField:
    def write(scene: Scene, text: str) -> Scene:
        assert setting.limits
        count = read_count(text, worded(setting.title), int(setting.limits[1]))
        return _following(setting)(scene, count)

    return TextField(setting.title, setting.meaning, lambda scene: f"{scene[setting]:,}", write)


def _with_k(scene: Scene, text: str) -> Scene:
    read_k(text, worded(Calculator.k.title))
    return scene.set(Calculator.k, text.strip())


def _if(setting: Setting[str], values: Iterable[str], *controls: Control) -> Group:
    return Group(lambda scene: scene[setting] in values, *controls)


def _about_target(results: DataResults) -> str:
    if results.target_is_promised:
        text = (
            "The bound keeps ERM within {name} = {limit} of <best>. When does it really get there?"
        )
    elif results.settings.target:
        text = "When does ERM really come within {target} of <best>?"
    else:
        text = (
            "{name} is out of the measurable range. When does ERM come within {target} of <best>?"
        )
    limit, target = scientific.up(results.allowance), number(results.target)
    return say(text, name=results.allowance_name, limit=limit, target=target)


def _measurement(jobs: Jobs) -> Controls:
    about = Note(lambda scene: _about_target(DataResults(scene, jobs)))
    return run_controls(Measurement.runs, about, title="What ERM needs")


def _points_per_vc(results: DataResults) -> float:
    return known(results.slope if len(results.needed) else None)


GAP_FIELD = plain(Calculator.gamma, write=_following(Calculator.gamma))
TRUE_ERROR_FIELD = replace(
    GAP_FIELD,
    title="<tolerance> (<true error>)",
    meaning="The most for a hypothesis without training mistakes",
)


def _solves_for_m(kind: str) -> Callable[[DataResults], bool]:
    return lambda results: (results.given.kind, results.given.unknown) == (kind, "m")


def _as_the_classic_bound(scene: Scene) -> dict[str, object]:
    """Where that is the usual one, unless the calculator in view has the other."""
    is_in_view = (scene.view.workspace, scene.view.page) == ("bounds", "data")
    if in_force().vc_bound == "vc" or (is_in_view and scene[Calculator.kind] == "vc"):
        return {}
    return {
        "heading": "Theorem · the classic VC bound",
        "text": rf"{LIKELY} for all $<hypothesis> \in <class>$,"
        f"\n${GAP} \\leq$ "
        r"$\bound{<tolerance> = \sqrt{\frac{8}{<size>} "
        r"\ln \frac{4 ((2<size>)^<vc> + 1)}{<failure>}}}$",
        "when": _solves_for_m("vc-classic"),
    }


STATEMENTS = (
    Statement(
        "sample-complexity",
        "Corollary · sample complexity",
        "bound",
        rf"{LIKELY} all $<members>$ gaps are at most $<tolerance>$ once"
        "\n"
        r"$<size> \geq \bound{\frac{\ln(2<members> / <failure>)}{2 <tolerance>^2}}$",
        r"$\dfrac{\ln(2 \cdot \number{k} / \number{delta})}{2 \cdot \number{needed_gamma}^2}$"
        "\nrounds up to {needed_m} points",
        needs=[BOUND],
        when=_solves_for_m("finite"),
    ),
    Statement(
        "bits",
        "Corollary · counting bits",
        "bound",
        r"$<parameters>$ parameters of $<bits>$ bits give $<members> \leq 2^{<bits><parameters>}$, "
        "so it is enough that"
        "\n"
        r"$<size> \geq \bound{\frac{<bits> <parameters> \ln 2 + \ln(2 / <failure>)}"
        r"{2 <tolerance>^2}}$",
        "With $<parameters>$ = {parameters} and $<bits>$ = {bits},\n{needed_m} points are enough",
        needs=[BOUND],
        when=_solves_for_m("bits"),
    ),
    Statement(
        "vc-bound",
        "Theorem · the <vc bound>",
        "bound",
        rf"{LIKELY} for all $<hypothesis> \in <class>$ and $<size> \geq <vc>$,"
        "\n"
        rf"${GAP} \leq$ "
        r"$\bound{<tolerance> = \sqrt{\frac{2\,<vc> \ln(e <size> / <vc>)}{<size>}} "
        r"+ \sqrt{\frac{\ln(2 / <failure>)}{2<size>}}}$",
        "{needed_m} points bring $<tolerance>$\nto {needed_gamma} when <vc> = {needed_vc}",
        needs=[BOUND],
        when=_solves_for_m("vc"),
        reworded=_as_the_classic_bound,
    ),
    Statement(
        "vc-sample-complexity",
        "Corollary · how much data",
        "bound",
        r"For fixed $<tolerance>$ and $<failure>$, it is enough to have"
        "\n"
        r"$<size> = \bound{O(<vc>)}$",
        "Here ERM needs\nabout {points_per_vc} × <vc> points",
        needs=[RUNS],
    ),
    Statement(
        "realizable-vc",
        "Theorem · a perfect member, any class",
        "bound",
        rf"{LIKELY} every member without training mistakes has "
        r"$<true>(<hypothesis>) \leq <tolerance>$ once"
        "\n"
        r"$<size> \geq \bound{\frac{4 \log_2(2 / <failure>) + 8\,<vc> \log_2(13 / <tolerance>)}"
        r"{<tolerance>}}$",
        "{needed_m} points bring $<tolerance>$\nto {needed_gamma} when <vc> = {needed_vc}",
        needs=[BOUND],
        when=_solves_for_m("realizable-vc"),
    ),
)
HOW_MUCH_DATA = topic_of_runs(
    "data",
    DataResults,
    panels=(CALCULATOR_PANEL, NEEDED_PANEL, AGAINST_BOUND_PANEL, STORED_PANEL),
    settings=(Calculator, Measurement),
    first_controls=(
        Subheading("What the bound asks for", Calculator.kind.meaning),
        plain(Calculator.kind, labeled=False),
        _if(Calculator.kind, TAKES_K, plain(Calculator.k, write=_with_k)),
        _if(Calculator.kind, ["bits"], _count(Calculator.parameters), _count(Calculator.bits)),
        _if(Calculator.kind, TAKES_VC, _count(Calculator.vc)),
        plain(Calculator.unknown, labeled=False, write=_following(Calculator.unknown)),
        _if(Calculator.unknown, ["gamma", "delta"], _count(Calculator.m)),
        _if(
            Calculator.unknown,
            ["m", "delta"],
            _if(Calculator.kind, KINDS.keys() - REALIZABLE, GAP_FIELD),
            _if(Calculator.kind, REALIZABLE, TRUE_ERROR_FIELD),
        ),
        _if(Calculator.unknown, ["m", "gamma"], Experiment.delta),
    ),
    controls=[Computed(_measurement)],
    statements=STATEMENTS,
    quantities=(
        Quantity("k", "hypotheses <members>", lambda r: r.k, huge_count),
        Quantity("parameters", "parameters <parameters>", lambda r: r.given.parameters),
        Quantity("bits", "bits <bits>", lambda r: r.given.bits),
        Quantity(
            "needed_m", "the calculator’s <size>", lambda r: r.m, idea="bound", slips=size_slips
        ),
        Quantity(
            "needed_gamma",
            "the calculator’s <tolerance>",
            lambda r: r.shown_gamma,
            lambda r: r.style_of("gamma"),
            by_formula=True,
        ),
        Quantity(
            "needed_delta",
            "the calculator’s <failure>",
            lambda r: r.shown_delta,
            lambda r: r.style_of("delta"),
            by_formula=True,
        ),
        Quantity("needed_vc", "the calculator’s VC dimension", lambda r: r.vc),
        Quantity("target", "the target error", lambda r: r.target, by_formula=True),
        Quantity(
            "points_per_vc", "measured <size> for each unit of <vc>", _points_per_vc, small_number
        ),
    ),
)
