"""The Learn controls. The few that a lecture needs are in view; the rest fold away."""

from collections.abc import Mapping
from math import log10

from msgspec.structs import replace
from PySide6.QtWidgets import QLabel

from erm_gui.documents.scene import Scene, Source
from erm_gui.experiments.curves import MAX_TRIALS
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.theory.bounds import BOUNDS, MAX_DELTA, MIN_DELTA
from erm_gui.theory.classes import CLASSES
from erm_gui.theory.distribution import MAX_LABEL_NOISE
from erm_gui.theory.presets import PRESETS, Knob
from erm_gui.ui.commands import Action
from erm_gui.ui.form import Binding, Form, class_choice, experiment_field, shown, view_field
from erm_gui.ui.learn.landscape import LandscapePanel
from erm_gui.ui.plot.figures import LABEL_NAMES
from erm_gui.ui.properties import having

MAX_M = max(hypotheses.max_m for hypotheses in CLASSES.values())
STEPS_PER_DECADE = 100
RANGE_ENDS = {"From m": (1, 5, 10, 100, 1000), "To m": (100, 1000, 10_000, 100_000)}
NOISE = Knob("Label noise", 0, 0, MAX_LABEL_NOISE, "The chance that each label is flipped")


def fill(form: Form, actions: Mapping[str, Action]) -> None:
    _distribution(form)
    class_choice(form, experiment_field("class_id"))
    _sample_size(form)
    previous, following = (form.button(actions[name], True) for name in ("previous", "next"))
    form.row(previous, form.button(actions["play"]), following)
    for name in ("new", "watch", "own"):
        form.row(form.button(actions[name]))
    title = LandscapePanel.title
    form.row(form.check(title, "Open the map of every line’s error", shown(LandscapePanel.name)))
    _seed(form)
    _editing(form.fold("Edit the sample"), actions)
    _curves(form.fold("Curves and bounds"))
    show = form.fold("Show")
    show.layers("truth", "density", "bayes", "best", "sample", "pick", "mistakes", "earlier")
    show.layers("training-error", "true-error", "terms", "bound", "measured", "sentences")


def _distribution(form: Form) -> None:
    def options(scene: Scene) -> dict[str | None, str]:
        source = scene.experiment.source
        titles: dict[str | None, str] = {name: each.title for name, each in PRESETS.items()}
        return {**titles, None: source.name} if source.file else titles

    def choose(scene: Scene, name: str | None) -> Scene:
        noise = scene.experiment.source.label_noise
        return scene.with_source(Source(name, label_noise=noise)) if name else scene

    meaning = "Where points and their labels come from"
    form.heading("Distribution D", meaning)
    form.row(form.choice("Distribution", meaning, options, Binding(_preset_name, choose)))
    built: set[str] = set()

    # Only when needed: building every preset's sliders would slow the launch.
    def build_knobs(scene: Scene) -> None:
        name = _preset_name(scene)
        if name and name not in built:
            built.add(name)
            _knobs(holder.part(), name)
            holder.refresh(scene)

    holder = form.part()
    form.on_refresh(build_knobs)
    _knob(
        form,
        NOISE,
        Binding(
            lambda scene: scene.experiment.source.label_noise,
            lambda scene, noise: _with_source(scene, label_noise=noise),
        ),
        "{:.0%}",
    )


def _preset_name(scene: Scene) -> str | None:
    source = scene.experiment.source
    return None if source.file else source.name


def _with_source(scene: Scene, **changes: object) -> Scene:
    return scene.with_experiment(source=replace(scene.experiment.source, **changes))


def _knobs(form: Form, name: str) -> None:
    preset = PRESETS[name]

    def values(scene: Scene) -> tuple[float, ...]:
        return scene.experiment.source.knobs or preset.defaults

    def binding(index: int) -> Binding:
        def write(scene: Scene, value: float) -> Scene:
            return _with_source(
                scene, knobs=(*values(scene)[:index], value, *values(scene)[index + 1 :])
            )

        return Binding(lambda scene: values(scene)[index], write)

    form.applies = lambda scene: _preset_name(scene) == name
    for index, knob in enumerate(preset.knobs):
        _knob(form, knob, binding(index), "{:g}" if knob.step == 1 else "{:.2f}")


def _knob(form: Form, knob: Knob, binding: Binding, pattern: str) -> None:
    positions = Binding(
        lambda scene: round((binding.read(scene) - knob.low) / knob.step),
        lambda scene, position: binding.write(scene, round(knob.low + position * knob.step, 9)),
    )
    value = having(QLabel(), objectName="note", toolTip=knob.meaning)
    form.on_refresh(lambda scene: value.setText(pattern.format(binding.read(scene))))
    form.row(knob.title, value)
    steps = round((knob.high - knob.low) / knob.step)
    form.row(form.slider(knob.title, knob.meaning, steps, positions))


def _sample_size(form: Form) -> None:
    def at(position: int) -> int:
        """Two significant digits make numbers that can be said aloud."""
        return round(float(f"{10 ** (position / STEPS_PER_DECADE):.2g}"))

    meaning = "The number of training points"
    box = form.number("m", meaning, (1, MAX_M), 1, experiment_field("m"))
    form.heading("Sample size m", meaning, box)
    positions = Binding(
        lambda scene: round(log10(scene.experiment.m) * STEPS_PER_DECADE),
        lambda scene, position: scene.with_experiment(m=at(position)),
    )
    form.row(form.slider("Sample size", meaning, round(log10(MAX_M) * STEPS_PER_DECADE), positions))


def _seed(form: Form) -> None:
    meaning = "The same seed gives the same samples, on any machine"
    form.row("Seed", form.number("Seed", meaning, (0, MAX_SEED), 1, experiment_field("seed")))
    number = Binding(
        lambda scene: scene.experiment.draw_index + 1,
        lambda scene, number: scene.with_experiment(draw_index=number - 1),
    )
    meaning = "Which of the seed’s samples is shown. The faint lines are ĥ on earlier ones"
    form.row("Sample no.", form.number("Sample number", meaning, (1, MAX_SEED), 1, number))


def _editing(form: Form, actions: Mapping[str, Action]) -> None:
    form.note("Drag a point to move it, click to relabel it, right-click to erase it.")
    options = {None: "nothing", False: LABEL_NAMES[0], True: LABEL_NAMES[1]}
    meaning = "What a click on an empty spot adds"
    form.row("Click adds", form.choice("Click adds", meaning, options, view_field("click_adds")))
    form.row(form.button(actions["restore"]))


def _curves(form: Form) -> None:
    titles = {name: bound.title for name, bound in BOUNDS.items()}
    form.row(form.choice("Bound", "Which bound gives γ", titles, view_field("bound")))
    measures = {"estimation": "Estimation error vs 2γ", "gap": "Gap |ε − ε̂| vs γ"}
    meaning = "γ limits the gap between true and training error; 2γ limits the estimation error"
    form.row(form.choice("Measure", meaning, measures, view_field("measure")))
    meaning = "The chance with which the bound may fail"
    limits = MIN_DELTA, MAX_DELTA
    form.row("δ (may fail)", form.number("δ", meaning, limits, 0.01, experiment_field("delta")))
    meaning = "The number of samples that each curve averages"
    form.row(
        "Trials", form.number("Trials", meaning, (1, MAX_TRIALS), 1, experiment_field("trials"))
    )
    for end, (title, sizes) in enumerate(RANGE_ENDS.items()):
        options = {m: f"{m:,}" for m in sizes}
        form.row(title, form.choice(title, "The range of the curves", options, _range_end(end)))
    form.layers("formula")


def _range_end(end: int) -> Binding:
    def write(scene: Scene, m: int) -> Scene:
        """The other end gives way, so that the range spans at least a factor of ten."""
        low, high = scene.experiment.m_range
        return scene.with_experiment(
            m_range=(min(low, m // 10), m) if end else (m, max(high, m * 10))
        )

    return Binding(lambda scene: scene.experiment.m_range[end], write)
